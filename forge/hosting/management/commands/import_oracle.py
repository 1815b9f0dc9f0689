import secrets
import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from forge.hosting.prepare import prepare
from forge.library import ids
from forge.library.models import OracleTable, Pack
from forge.library.tables import adding_many, editing, reading
from forge.library.tables.reading import Found
from forge.library.tables.reading.cleaning import as_name
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Add oracle tables for every campaign, from CSV, xlsx, Markdown, JSON, text or a zip."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="print the rows; save nothing")
        parser.add_argument("--name", default="", help="else its title, or the file's name")
        parser.add_argument("--dice", default="", help="such as 1d100; else what its rows suggest")
        parser.add_argument("--encoding", default="", help="such as cp1250; else the likeliest")
        parser.add_argument(
            "--only", action="append", metavar="NAME", help="a table or collection; repeat for more"
        )

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        # The rows are data, which a plain ASCII locale would turn into question marks.
        if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            found = reading.read_tables(
                _contents(file), name=file.stem, dice=options["dice"], encoding=options["encoding"]
            )
            tables = self._whole(_chosen(found, options["only"] or []), as_name(options["name"]))
            if not dry_run:
                tables = self._save(tables)
        except Refusal as refusal:
            raise CommandError(refusal) from refusal
        for path, draft in ((each.path, each.draft) for each in tables if each.draft):
            if len(tables) > 1:
                self._report(f"{path} ({draft.dice}):")
            for row in draft.rows:
                ends = ("" if end is None else str(end) for end in (row.low, row.high))
                self.stdout.write("\t".join([*ends, " ".join(row.text.split())]))

    def _whole(self, found: list[Found], name: str) -> list[Found]:
        for each in found:
            if each.draft:
                each.name = each.draft.name = name or each.name
                for note in each.draft.notes:
                    self._report(f"{each.name}: {note}" if found[1:] else note)
        return self._without_problems(found)

    def _without_problems(self, found: list[Found]) -> list[Found]:
        if len(found) == 1 and found[0].problem:
            raise Refusal(found[0].problem)
        for each in found:
            if each.problem:
                self._report(each.left_out)
        if tables := [each for each in found if not each.problem]:
            return tables
        raise Refusal(_("None of the tables can be added."))

    def _save(self, found: list[Found]) -> list[Found]:
        prepare(self._report)
        adding_many.sound(found, _is_on_the_site)
        tables = self._without_problems(found)
        keys = adding_many.keys_for(tables, secrets.token_hex())
        pack = editing.site_pack()
        adding_many.add(tables, keys, pack, author="forge import_oracle", maker_id=None)
        for each, key in zip(tables, keys, strict=True):
            self._report(f"Added “{each.path}” ({each.draft and each.draft.dice}) as {key}")
        return tables

    def _report(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


def _chosen(found: list[Found], names: list[str]) -> list[Found]:
    def is_called(table: Found, name: str) -> bool:
        return as_name(name).casefold() in map(str.casefold, [table.name, *table.collection])

    for name in names:
        if not any(is_called(table, name) for table in found):
            raise Refusal(_("The file has no table or collection called “%s”.") % name)
    return [table for table in found if not names or any(is_called(table, n) for n in names)]


def _is_on_the_site(key: str) -> bool:
    listed = OracleTable.objects.filter(pack__in=Pack.objects.listed())
    return listed.filter(key__in=ids.spellings(key)).exists()


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(reading.LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(
            _("Can’t read %(path)s: %(why)s.") % {"path": path, "why": error.strerror}
        ) from error
