"""The `forge` command: Django's manage.py, with the data folder ready and failures in one line."""

import os
import sys
from contextlib import nullcontext
from importlib import import_module
from io import TextIOWrapper
from typing import NoReturn

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from forge.hosting import data_folder
from forge.hosting.rescue import rescuing
from forge.rules.refusal import Refusal

INTERRUPTED = 130
# These must work when the data folder's disk is full, or read-only.
RESCUES = {"backup", "export_campaign"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "forge.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that can't show a character is no reason to stop.
        sys.stdout.reconfigure(errors="replace")
    try:
        is_rescue = not RESCUES.isdisjoint(sys.argv[1:2])
        with rescuing() if is_rescue else nullcontext():
            if not _only_asks_for_help(sys.argv[1:]):
                data_folder.set_up(needs_room=not is_rescue)
            # Left to itself, Django holds a bad setting back and fails later on something else.
            import_module("forge.settings")
            execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, OSError, Refusal) as error:
        _fail(str(error))
    except DatabaseError as error:
        _fail(f"Can't use the database: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _only_asks_for_help(arguments: list[str]) -> bool:
    return (
        not arguments
        or arguments[0] in {"help", "version", "--version"}
        or not {"-h", "--help"}.isdisjoint(arguments)
    )


def _fail(message: str) -> NoReturn:
    if "--traceback" in sys.argv:
        raise
    sys.exit("forge: " + " ".join(message.split()))
