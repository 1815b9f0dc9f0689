from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from campaigns.transfer.importing import Imported, import_file
from campaigns.transfer.iron_vault.archive import Files, read_folder, read_zip
from campaigns.transfer.vaults import campaigns_in, explain, import_found, is_zip, printable
from forge.accounts.models import User
from forge.hosting.prepare import prepare
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = (
        "Make new campaigns from a Forge or Stargazer export, or from an Iron Vault zip or folder, "
        "and print their ids."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--owner", required=True, metavar="USERNAME")
        parser.add_argument(
            "--campaign",
            action="append",
            default=[],
            metavar="NAME",
            help="from a vault, only this campaign; it may be repeated",
        )

    def handle(self, *, file: Path, owner: str, campaign: list[str], **__: Any) -> None:
        if not file.exists():
            raise CommandError(_("There is no file at %s.") % file)
        prepare(self.report)
        user = User.objects.filter(username=owner).first()
        if user is None:
            raise CommandError(_("There is no account named “%s”.") % owner)
        try:
            self.import_path(file, user, campaign)
        except Refusal as refusal:
            raise CommandError(printable(str(refusal))) from refusal

    def import_path(self, path: Path, owner: User, names: list[str]) -> None:
        if path.is_dir():
            return self.import_vault(read_folder(path), owner, names)
        with path.open("rb") as file:
            if is_zip(file.peek()):
                return self.import_vault(read_zip(file), owner, names)
            if names:
                raise Refusal(_("--campaign chooses from a vault, and this file is not one."))
            for one in import_file(file, path.stat().st_size, owner):
                self.announce(one)
        return None

    def import_vault(self, files: Files, owner: User, names: list[str]) -> None:
        found = campaigns_in(files)
        if unknown := sorted(set(names) - {one.name for one in found}):
            raise Refusal(
                _("The vault has no campaign named “%(name)s”. It has: %(names)s.")
                % {"name": unknown[0], "names": ", ".join(one.name for one in found)}
            )
        failures = []
        for one in found:
            if one.name in names or not names:
                try:
                    self.announce(import_found(one, owner))
                except Exception as error:
                    failure = _("“%(name)s” was not imported.") % {"name": one.name}
                    failures.append(f"{failure} {explain(error)}")
        if failures:
            raise Refusal(" ".join(failures))

    def announce(self, imported: Imported) -> None:
        self.stdout.write(str(imported.campaign.pk))
        self.report(_("Imported “%s”.") % imported.campaign.name)
        for note in imported.notes:
            self.report(f"- {note}")

    def report(self, line: str) -> None:
        self.stderr.write(printable(line), style_func=str)
