"""Brings the database and the game content up to date."""

from collections.abc import Callable

from django.conf import settings
from django.core.management import call_command
from django.utils.translation import gettext as _

from forge.hosting import data_folder, schema
from forge.library.catching_up import update_official_packs
from forge.library.install import ensure_default_pack


def prepare(report: Callable[[str], None]) -> None:
    with data_folder.lock(settings.DATA_DIR), schema.lock():
        _migrate(report)
        # If it fails it reports why, and Forge is still of use without the content.
        ensure_default_pack(report)
        update_official_packs(report)


def prepare_database(report: Callable[[str], None]) -> None:
    with data_folder.lock(settings.DATA_DIR), schema.lock():
        _migrate(report)


def _migrate(report: Callable[[str], None]) -> None:
    schema.refuse_newer(schema.applied())
    if schema.is_behind():
        report(_("Preparing the database…"))
        call_command("migrate", interactive=False, verbosity=0)
