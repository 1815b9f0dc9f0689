"""Brings the database and the game content up to date."""

from collections.abc import Callable

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from forge.hosting import data_folder
from forge.library.install import ensure_default_pack


def prepare(report: Callable[[str], None]) -> None:
    with data_folder.lock(settings.DATA_DIR):
        if _has_migrations_to_apply():
            report(_("Preparing the database…"))
            call_command("migrate", interactive=False, verbosity=0)
        # If it fails it reports why, and Forge is still of use without the content.
        ensure_default_pack(report)


def _has_migrations_to_apply() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
