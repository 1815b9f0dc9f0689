from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from forge.hosting import data_folder, open_links
from forge.hosting.prepare import prepare_database
from forge.hosting.restoring import restore
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Check a backup, and put it in the database's place. What it replaces is kept."
    # The checks would open the database, which may be the very thing that is broken.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **__: Any) -> None:
        with data_folder.lock(settings.DATA_DIR):
            if data_folder.is_served(settings.DATA_DIR):
                raise Refusal(_("The database is in use. Stop Forge, then restore."))
            kept = restore(file)
        self.stdout.write(_("Restored %s") % file)
        if kept:
            self.stdout.write(_("What it replaced is kept in %s") % kept)
        if links := open_links.brought_back(file, kept):
            self.stdout.write(_("These links work again. If you had revoked one, revoke it again:"))
            for link in links:
                self.stdout.write(f"  {link}")
        prepare_database(self.stdout.write)
