"""Finds how text is laid out: with bars, with a spreadsheet's separator, or as prose."""

import csv
import io
import re
from functools import partial

from django.utils.translation import gettext as _

from forge.library.tables import shorthand, spreadsheets
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import columns, grid, markdown_notes, prose, ranges, two_dice
from .cleaning import as_name, tidy, unfenced
from .found import Found, attempt
from .lines import MOST_LINES, Line, check_length, mistake, too_many_rows

SEPARATORS = "\t;,|"

_EXCEL_HINT = re.compile(r'\A"?sep=."?[,;\t]*$', re.MULTILINE)
_NUMBERED_LIST = re.compile(r"^ *1[.)] ", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"[\s|:+=-]+")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=<)|(?<=\])\\(?=[(:])")


def read_text(text: str, *, dice: str = "", evenly: bool = False) -> Draft:
    """`dice`, if given, overrule whatever the text says or suggests."""
    table, *others = tables_in(text, dice=dice, evenly=evenly)
    if others:
        raise Refusal(
            _("This holds %(count)d tables. Keep one here, or paste it under “Add many tables”.")
            % {"count": len(others) + 1}
        )
    if table.draft is None:
        raise Refusal(table.unreadable)
    return table.draft


def tables_in(text: str, *, dice: str, evenly: bool = False, file_name: str = "") -> list[Found]:
    text, details = markdown_notes.without_markings(_EXCEL_HINT.sub("", unfenced(tidy(text))))
    texts = text.split("\n")
    if len(texts) > MOST_LINES:
        raise too_many_rows()
    for number, line in enumerate(texts, start=1):
        check_length(number, line)
    tables = [
        attempt(each.name, partial(_in_note, each, dice, evenly), tuple(each.headings[:-1]))
        for each in markdown_notes.sections(texts)
    ] or [attempt("", partial(_alone, text, dice, evenly, file_name))]
    name = as_name(details.get("name") or details.get("title", ""))
    if tables[1:]:
        for table in tables:
            table.collection = (name, *table.collection[1:]) if name else table.collection
    elif draft := tables[0].draft:
        tables[0].collection = ()
        tables[0].name = draft.name = name or tables[0].name
        draft.description = tidy(details.get("description", "")) or draft.description
    return tables


def _in_note(section: markdown_notes.Section, dice: str, evenly: bool) -> Draft:
    lines, notes = section.lines, section.notes
    if not section.is_table:
        lines = prose.read_lines(lines, notes)
    # Markdown needs a header, so some leave it empty and some put their first row in it.
    headed = section.is_table and not ranges.is_range(lines[0][0])
    draft = grid.read(
        lines,
        notes,
        dice=dice,
        evenly=evenly,
        title=section.name,
        headed=headed,
        is_list=not section.is_table,
    )
    draft.description = section.description
    return draft


def _alone(text: str, dice: str, evenly: bool, file_name: str) -> Draft:
    texts = text.split("\n")
    notes: list[str] = []
    lines = _with_bars(texts) or _separated(text, notes) or prose.read(texts, notes, file_name)
    is_list = bool(_NUMBERED_LIST.search(text))
    return grid.read(lines, notes, dice=dice, evenly=evenly, is_list=is_list)


def _with_bars(texts: list[str]) -> list[Line]:
    """The editor's own shorthand, or a table too loosely ruled to be Markdown."""
    lines = [_split_at_bars(number, text.strip()) for number, text in enumerate(texts, start=1)]
    has_rule = any("|" in text and "--" in text and _is_rule(text) for text in texts)
    spaced = (line for line, text in zip(lines, texts, strict=True) if re.search(r"\s\|", text))
    if not has_rule and not any(ranges.is_range(line[0]) or line[0] == "-" for line in spaced):
        return []
    if has_rule:
        # The prose around a Markdown table is no part of it, but its heading is its name.
        barred = [n for n, text in enumerate(texts) if "|" in text]
        lines, texts = lines[: barred[-1] + 1], texts[: barred[-1] + 1]
        for line in lines:
            line.cells = [_MARKDOWN_ESCAPE.sub("", cell) for cell in line.cells]
    lines = [line for line, text in zip(lines, texts, strict=True) if not _is_rule(text)]
    return _with_ranges_apart(lines)


def _is_rule(text: str) -> bool:
    return "--" in text and bool(_MARKDOWN_RULE.fullmatch(text))


def _split_at_bars(number: int, text: str) -> Line:
    cells = [cell.strip() for cell in shorthand.split(text)]
    return Line(number, cells[1:] if text.startswith("|") else cells)


def _with_ranges_apart(lines: list[Line]) -> list[Line]:
    """Somebody who adds a row by hand may well leave the bar out, or the range."""
    begun = False
    for line in lines:
        if len(line.cells) == 1 and line[0]:
            line.cells = prose.leading_range(line[0]) or (["", line[0]] if begun else line.cells)
        begun = begun or ranges.is_range(line[0])
    return lines


def _separated(text: str, notes: list[str]) -> list[Line]:
    readings = {mark: _split(text, mark) for mark in SEPARATORS if mark in text}
    if (dice := two_dice.LISTED.search(text)) and text[dice.end() :][:1] in ",\t":
        readings.pop(";", None)
    separator = _by_ranges(readings) or _by_shape(readings)
    if not separator:
        return []
    lines = readings[separator]
    _check_quotes(text, separator)
    if separator == "\t":
        lines = _unwrapped(lines, notes)
    elif separator in ",;":
        _rejoin_unquoted(lines, separator)
    for line in lines:
        line.cells = [spreadsheets.unguard(cell.strip()) for cell in line.cells]
    return [
        line for line in lines if not (line[0].startswith("#") and line.number > 1 and not line[1])
    ]


def _by_ranges(readings: dict[str, list[Line]]) -> str:
    scores = {mark: _score(lines) for mark, lines in readings.items()}
    separator = max(scores, key=scores.__getitem__, default="")
    if not separator or not scores[separator]:
        return ""
    # A sentence in a list may happen to end ", 20".
    filled = sum(bool(line.filled) for line in readings[separator])
    return separator if 3 * scores[separator] >= min(filled, columns.SAMPLE) else ""


def _by_shape(readings: dict[str, list[Line]]) -> str:
    """With no ranges, a separator is what divides most lines, and has no space after it."""
    for mark, lines in readings.items():
        filled = [line for line in lines if line.filled][: columns.SAMPLE]
        divided = [line for line in filled if len(line.cells) > 1]
        if len(divided) < max(2, 0.6 * len(filled)):
            continue
        is_headed = all(cell.strip()[:1].isupper() for cell in divided[0].cells)
        if not is_headed and all(prose.leading_range(line[0]) for line in divided[1:]):
            continue
        is_tight = 2 * sum(not line[1].startswith(" ") for line in divided) > len(divided)
        # Typed by hand, with a space after each separator, it has the same columns throughout.
        is_even = len({len(line.cells) for line in divided}) == 1 and len(divided) > 2
        if mark == "\t" or is_tight or (is_even and is_headed and divided[0].cells[2:]):
            return mark
    return ""


def _split(text: str, separator: str) -> list[Line]:
    # Only a quote needs the space before it skipped. Elsewhere it shows a comma to be prose.
    text = re.sub(rf'(?<={re.escape(separator)}) +(?=")', "", text) if '"' in text else text
    reader = csv.reader(io.StringIO(text), delimiter=separator)
    lines, number = [], 1
    try:
        for cells in reader:
            lines.append(Line(number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise mistake(number, _("a quotation mark is opened and never closed.")) from error
    return lines


def _check_quotes(text: str, separator: str) -> None:
    """An open quote would silently swallow every row after it."""
    last = _split(f"{text}\n\nend", separator)[-1]
    if last.cells != ["end"]:
        raise mistake(last.number, _("a quotation mark is opened and never closed."))


def _score(lines: list[Line]) -> int:
    """How many lines read as rows. A header speaks for them all."""
    sample = [Line(0, [c.strip() for c in line.cells]) for line in lines if any(line.cells)]
    sample = [line for line in sample[: columns.SAMPLE] if len(line.filled) > 1]
    if any(columns.is_header(line) and all(map(columns.role, line.filled)) for line in sample[:5]):
        return len(sample) + 1
    return sum(
        any(map(ranges.is_range, line.cells))
        and (ranges.is_range(line.filled[0]) or not prose.leading_range(line.filled[0]))
        for line in sample
    )


def _unwrapped(lines: list[Line], notes: list[str]) -> list[Line]:
    """Text copied from a page keeps its tabs, and its wrapped lines have none."""
    kept: list[Line] = []
    wrapped = []
    for line in lines:
        follows_a_row = kept and len(kept[-1].cells) > 1 and ranges.is_range(kept[-1][0].strip())
        if follows_a_row and len(line.cells) == 1 and not prose.leading_range(line[0].strip()):
            kept[-1].cells[-1] = prose.rejoin(kept[-1].cells[-1].strip(), line[0].strip())
            check_length(kept[-1].number, kept[-1].cells[-1])
            wrapped.append(line.number)
        else:
            kept.append(line)
    if wrapped:
        notes.append(prose.wrapping(wrapped))
    return _with_ranges_apart(kept)


def _rejoin_unquoted(lines: list[Line], separator: str) -> None:
    """In a file typed by hand, a comma in the last column is seldom quoted."""
    width = min((len(line.cells) for line in lines if len(line.filled) > 1), default=2)
    for line in lines:
        if line[width].startswith(" ") and line[width].strip():
            line.cells[width - 1 :] = [separator.join(line.cells[width - 1 :]).rstrip(separator)]
