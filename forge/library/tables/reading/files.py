"""Tells what kind of file it is by what it holds, never by its name."""

import io
import re
import warnings
import zipfile
from datetime import date
from itertools import islice

from django.utils.translation import gettext as _

from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import documents, encodings, grid
from .lines import MOST_CELLS, MOST_LINES, Line, too_many_rows
from .text import read_text, tidy, unfenced

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNZIPPED = 30 * MEGABYTE
MOST_SHEETS = 50

_JSON = re.compile(r"""(?:\[\s*)?(?:\{\s*["'}]|\[\s*\]$)|\[\s*"[^"]*"\s*,""")
_COMMENT = re.compile(r"^(?://|#).*", re.MULTILINE)
_ZIP, _OLD_OFFICE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"


def read_file(data: bytes, *, dice: str = "", encoding: str = "") -> list[Draft]:
    """Its tables: a workbook or a JSON file may have several."""
    if len(data) > LARGEST_FILE:
        raise Refusal(
            _("A table’s file can be %(size)d MB at most.") % {"size": LARGEST_FILE // MEGABYTE}
        )
    if data.startswith(_ZIP):
        return _read_workbook(data, dice)
    if data.startswith(_OLD_OFFICE):
        raise Refusal(_("This is an old Office file. Save the table as xlsx or CSV."))
    if data.startswith(_PDF):
        raise Refusal(_("This is a PDF. Copy the table’s text out of it, and paste that."))
    notes: list[str] = []
    text = unfenced(encodings.decode(data, notes, encoding))
    uncommented = _COMMENT.sub("", text)
    is_json = _JSON.match(uncommented.lstrip())
    try:
        drafts = documents.read(uncommented) if is_json else [read_text(text, dice=dice)]
    except Refusal as refusal:
        # A wrong guess at the encoding may be the cause.
        raise Refusal(" ".join([str(refusal), *notes])) from refusal
    for draft in drafts:
        draft.dice = dice or draft.dice
        draft.notes[:0] = notes
    return drafts


def encoding_is_in_doubt(data: bytes) -> bool:
    """Could naming an encoding change how this file is read?"""
    is_text = len(data) <= LARGEST_FILE and not data.startswith((_ZIP, _OLD_OFFICE, _PDF))
    return is_text and encodings.is_in_doubt(data)


def _read_workbook(data: bytes, dice: str) -> list[Draft]:
    drafts: list[Draft] = []
    refusals: list[str] = []
    sheets = _sheets(data)
    # Beside a sheet with ranges, one with none is likelier to be notes than a list to roll on.
    tables = [name for name, lines in sheets.items() if any(map(grid.is_row, lines))] or [*sheets]
    for name, lines in sheets.items():
        if name not in tables:
            refusals.append(_("Sheet “%(name)s” has no ranges, and was left out.") % {"name": name})
            continue
        try:
            drafts.append(draft := grid.read(lines, [], dice=dice))
            draft.name = draft.name or ("" if re.fullmatch(r"Sheet ?\d*", name) else tidy(name))
        except Refusal as refusal:
            refusals.append(_("Sheet “%(name)s”: %(problem)s") % {"name": name, "problem": refusal})
    if not drafts:
        raise Refusal(" ".join(refusals) or _("The workbook is empty."))
    drafts[0].notes += refusals
    return drafts


def _sheets(data: bytes) -> dict[str, list[Line]]:
    # It takes a tenth of a second to import, which no other request should wait for.
    import openpyxl

    try:
        if (
            sum(f.file_size for f in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > LARGEST_UNZIPPED
        ):
            raise Refusal(_("The workbook is too large. Copy the table into one of its own."))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets[:MOST_SHEETS]:
                # Some programs state a sheet's size wrongly.
                sheet.reset_dimensions()
                rows = islice(sheet.iter_rows(max_col=MOST_CELLS, values_only=True), MOST_LINES)
                lines = [
                    Line(number, list(map(_words, row)))
                    for number, row in enumerate(rows, start=1)
                    if any(value is not None for value in row)
                ]
                if len(lines) == MOST_LINES:
                    raise too_many_rows()
                if lines and sheet.sheet_state == "visible":
                    sheets[sheet.title] = lines
    except Refusal:
        raise
    # A damaged workbook can fail in the zip, the XML or anywhere in openpyxl.
    except Exception as error:
        raise Refusal(
            _("This isn’t a workbook that Forge can read. Save it as xlsx or CSV.")
        ) from error
    return sheets


def _words(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return tidy(str(value)).strip()
