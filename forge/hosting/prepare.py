"""Brings the database and the game content up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils.translation import gettext as _

from forge.hosting import data_folder, schema
from forge.library.install import ensure_default_pack

SETUP_LOCK = int.from_bytes(b"forge")


def prepare(report: Callable[[str], None]) -> None:
    with _taking_turns():
        _migrate(report)
        # If it fails it reports why, and Forge is still of use without the content.
        ensure_default_pack(report)


def prepare_database(report: Callable[[str], None]) -> None:
    with _taking_turns():
        _migrate(report)


def _migrate(report: Callable[[str], None]) -> None:
    schema.refuse_newer(schema.applied())
    if schema.is_behind():
        report(_("Preparing the database…"))
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _taking_turns() -> Iterator[None]:
    """Machines that start together share no folder, only their database."""
    if connection.vendor == "sqlite":
        with data_folder.lock(settings.DATA_DIR):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [SETUP_LOCK])
