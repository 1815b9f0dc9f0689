from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from campaigns.transfer.importing import import_file
from forge.accounts.models import User
from forge.hosting.prepare import prepare
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Make new campaigns from a Forge or Stargazer export, and print their ids."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--owner", required=True, metavar="USERNAME")

    def handle(self, *, file: Path, owner: str, **__: Any) -> None:
        if not file.exists() or file.is_dir():
            raise CommandError(_("There is no file at %s.") % file)
        prepare(self.report)
        user = User.objects.filter(username=owner).first()
        if user is None:
            raise CommandError(_("There is no account named “%s”.") % owner)
        try:
            with file.open("rb") as opened:
                imported = import_file(opened, file.stat().st_size, user)
        except Refusal as refusal:
            raise CommandError(printable(str(refusal))) from refusal
        for one in imported:
            self.stdout.write(str(one.campaign.pk))
            self.report(_("Imported “%s”.") % one.campaign.name)
            for note in one.notes:
                self.report(f"- {note}")

    def report(self, line: str) -> None:
        self.stderr.write(printable(line), style_func=str)


def printable(text: str) -> str:
    """A name in a stranger's file could hold a terminal's control codes."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
