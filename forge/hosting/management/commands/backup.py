from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from forge.hosting import backups


class Command(BaseCommand):
    help = "Copy the whole site's database to a file. People can play meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="An earlier backup there is replaced.")

    def handle(self, *, file: Path, **__: Any) -> None:
        backups.back_up(file)
        self.stdout.write(_("Backed up to %s") % file)
