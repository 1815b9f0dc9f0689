import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from forge.hosting.prepare import prepare
from forge.library.models import OracleTable
from forge.library.tables import coverage, editing, reading
from forge.library.tables.draft import Draft
from forge.library.tables.reading.cleaning import LONGEST_NAME
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Add an oracle table for every campaign, from CSV, xlsx, Markdown, JSON or plain text."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="print the rows; save nothing")
        parser.add_argument("--name", default="", help="else its title, or the file's name")
        parser.add_argument("--dice", default="", help="such as 1d100; else what its rows suggest")
        parser.add_argument("--encoding", default="", help="such as cp1250; else the likeliest")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        # The rows are data, which a plain ASCII locale would turn into question marks.
        if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            drafts = reading.read_file(
                _contents(file), dice=options["dice"], encoding=options["encoding"]
            )
            for draft in drafts:
                draft.name = (options["name"] or draft.name or file.stem)[:LONGEST_NAME]
                for note in draft.notes:
                    self._report(note)
                coverage.require_whole(draft)
            if not dry_run:
                self._save(drafts)
        except Refusal as refusal:
            raise CommandError(refusal) from refusal
        for draft in drafts:
            if len(drafts) > 1:
                self._report(f"{draft.name} ({draft.dice}):")
            for row in draft.rows:
                ends = ("" if end is None else str(end) for end in (row.low, row.high))
                self.stdout.write("\t".join([*ends, " ".join(row.text.split())]))

    def _save(self, drafts: list[Draft]) -> None:
        prepare(self._report)
        with transaction.atomic():
            for draft in drafts:
                table = OracleTable(pack=editing.site_pack())
                editing.save(table, draft, author="forge import_oracle")
                self._report(f"Added “{table.name}” ({table.dice}) as {table.key}")

    def _report(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(reading.LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(
            _("Can’t read %(path)s: %(why)s.") % {"path": path, "why": error.strerror}
        ) from error
