"""Finds how text is laid out: with bars, with a spreadsheet's separator, or as prose."""

import csv
import io
import re
import unicodedata

from django.utils.translation import gettext as _

from forge.library.tables import shorthand, spreadsheets
from forge.library.tables.draft import Draft

from . import columns, grid, prose, ranges
from .lines import MOST_LINES, Line, check_length, mistake, too_many_rows

SEPARATORS = "\t;,|"

_LIGATURES = {ord(c): unicodedata.normalize("NFKC", c) for c in "ﬀﬁﬂﬃﬄ\u00a0\u202f\u2009"}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FENCE = re.compile(r"^(?:```|~~~)[\w-]*[ \t\r]*$", re.MULTILINE)
_INVISIBLE = re.compile("[\x01-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff]|\u00ad(?!\n)")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_EXCEL_HINT = re.compile(r'\A"?sep=."?[,;\t]*$', re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w -]+:.*\n)+---$", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"[\s|:+=-]+")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=<)|(?<=\])\\(?=[(:])")


def read_text(text: str, *, dice: str = "", evenly: bool = False) -> Draft:
    """`dice`, if given, overrule whatever the text says or suggests."""
    text = _EXCEL_HINT.sub("", unfenced(tidy(text)))
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    texts = text.split("\n")
    if len(texts) > MOST_LINES:
        raise too_many_rows()
    for number, line in enumerate(texts, start=1):
        check_length(number, line)
    notes: list[str] = []
    lines = _with_bars(texts) or _separated(text, notes) or prose.read(texts, notes)
    return grid.read(lines, notes, dice=dice, evenly=evenly)


def unfenced(text: str) -> str:
    """Without the code fences that a chat or a forum puts around it."""
    return _FENCE.sub("", text)


def tidy(text: str) -> str:
    text = _LINE_BREAK.sub("\n", _COLOUR_CODE.sub("", text))
    text = _INVISIBLE.sub("", text).translate(_LIGATURES)
    if found := _UNSTORABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise mistake(line, _("this holds a NUL, or another character that can’t be stored."))
    return unicodedata.normalize("NFC", text)


def _with_bars(texts: list[str]) -> list[Line]:
    """A Markdown table, or the editor's own shorthand."""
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
    scores = {mark: _score(lines) for mark, lines in readings.items()}
    separator = max(scores, key=scores.__getitem__, default="")
    if not separator or not scores[separator]:
        return []
    lines = readings[separator]
    # A sentence in a list may happen to end ", 20".
    if 3 * scores[separator] < min(sum(bool(line.filled) for line in lines), columns.SAMPLE):
        return []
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
