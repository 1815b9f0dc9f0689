"""An xlsx workbook: a table for each sheet."""

import io
import re
import warnings
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from forge.library import archives
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import cell_formats, grid, headers
from .cleaning import as_name, tidy
from .found import Found, attempt
from .lines import MOST_CELLS, MOST_LINES, Line, too_many_rows

MOST_SHEETS = 50
CELLS_NAMED = 20


@dataclass
class Sheet:
    title: str
    lines: list[Line] = field(default_factory=list)
    # What was read from each cell whose format can't be followed, by its address.
    unformatted: dict[str, str] = field(default_factory=dict)
    left_out: str = ""


def is_workbook(data: bytes) -> bool:
    """Or another document that is a zip inside, which is refused as a workbook."""
    return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archives.sizes(data))


def read(data: bytes, dice: str) -> list[Found]:
    sheets = _sheets(data)
    if not sheets:
        raise Refusal(_("The workbook is empty."))
    # Beside a sheet with ranges, one with none is likelier to be notes than a list to roll on.
    has_ranges = any(headers.is_row(line) for sheet in sheets for line in sheet.lines)
    found = []
    for sheet in sheets:
        name = as_name(sheet.title)
        if has_ranges and sheet.lines and not any(map(headers.is_row, sheet.lines)):
            sheet.left_out = _("Sheet “%(name)s” has no ranges.") % {"name": name}
        if sheet.left_out:
            found.append(Found(name, unreadable=sheet.left_out))
            continue
        found.append(table := attempt(name, partial(_draft, sheet, dice)))
        if table.draft and len(sheets) == 1 and re.fullmatch(r"Sheet ?\d*", table.name):
            table.name = ""
    return found


def _draft(sheet: Sheet, dice: str) -> Draft:
    if len(sheet.lines) == MOST_LINES:
        raise too_many_rows()
    draft = grid.read(sheet.lines, [], dice=dice)
    results = {text for row in draft.rows for text in row.texts}
    if cells := [address for address, text in sheet.unformatted.items() if text in results]:
        listed = ", ".join(cells[:CELLS_NAMED]) + ("…" if cells[CELLS_NAMED:] else "")
        note = _("These cells may not read as the sheet shows them, so check them: %(cells)s.")
        draft.notes.append(note % {"cells": listed})
    return draft


def _sheets(data: bytes) -> list[Sheet]:
    # It takes a tenth of a second to import, which no other request should wait for.
    import openpyxl

    if sum(archives.sizes(data).values()) > archives.LARGEST_UNZIPPED:
        raise Refusal(_("The workbook is too large. Copy the table into one of its own."))
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [_sheet(each, position) for position, each in enumerate(book.worksheets)]
    # A damaged workbook can fail in the zip, the XML or anywhere in openpyxl.
    except Exception as error:
        raise Refusal(
            _("This isn’t a workbook that Forge can read. Save it as xlsx or CSV.")
        ) from error
    return [sheet for sheet in sheets if sheet.lines or sheet.left_out]


def _sheet(worksheet: Any, position: int) -> Sheet:
    sheet = Sheet(worksheet.title)
    if worksheet.sheet_state != "visible":
        sheet.left_out = _("The sheet is hidden.")
    elif position >= MOST_SHEETS:
        sheet.left_out = _("Only the first %(most)d sheets are read.") % {"most": MOST_SHEETS}
    else:
        # Some programs state a sheet's size wrongly.
        worksheet.reset_dimensions()
        rows = islice(worksheet.iter_rows(max_col=MOST_CELLS), MOST_LINES)
        for number, row in enumerate(rows, start=1):
            if any(cell.value is not None for cell in row):
                sheet.lines.append(Line(number, [_words(cell, sheet) for cell in row]))
    return sheet


def _words(cell: Any, sheet: Sheet) -> str:
    if cell.value is None:
        return ""
    words = cell_formats.shown(cell.value, cell.number_format or "General")
    if words is None:
        words = sheet.unformatted[cell.coordinate] = cell_formats.plain(cell.value)
    return tidy(words).strip()
