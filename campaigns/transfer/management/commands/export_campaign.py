from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.transfer.exporting import export
from forge.hosting import backups
from forge.hosting.prepare import prepare_database


class Command(BaseCommand):
    help = "Write a whole campaign to a file, with its private notes and whatever is hidden."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int, help="The number in the campaign's address.")
        parser.add_argument("file", type=Path)
        parser.add_argument("--as", dest="username", help="Only what this member may see.")

    def handle(self, *, id: int, file: Path, username: str | None, **__: Any) -> None:
        prepare_database(lambda line: self.stderr.write(line, style_func=str))
        campaign = Campaign.objects.filter(pk=id, unfinished=None).first()
        if campaign is None:
            raise CommandError(_("There is no campaign %d.") % id)
        reader = next((m for m in campaign.roster if m.user.username == username), None)
        if username and reader is None:
            raise CommandError(_("%s is not a member of that campaign.") % username)
        if file.is_dir() or not file.parent.is_dir():
            raise CommandError(_("Can’t write to %s. Name a file in a folder that exists.") % file)
        if backups.are_ours_to_make() and backups.is_in_use(file):
            raise CommandError(_("%s is the database itself. Name another file.") % file)
        if file.exists() and not file.is_file():
            with file.open("wb") as pipe:
                return export(id, pipe, reader=reader)
        # An earlier export is replaced only by a whole one.
        with TemporaryDirectory(dir=file.resolve().parent, prefix=".forge-") as folder:
            with (draft := Path(folder, "export")).open("wb") as written:
                export(id, written, reader=reader)
            draft.replace(file.resolve())
        return None
