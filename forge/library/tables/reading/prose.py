"""Text with no separator: a page of a PDF, or a list."""

import csv
import re
from itertools import islice, pairwise

from django.utils.translation import gettext as _

from . import columns, ranges
from .lines import MOST_LINES, Line, check_length, left_out

_BULLET = re.compile(r"(?:[-*+]\s+|[•◦▪‣·–—]\s*)(?:\[[ x]\]\s+)?")
_LEADING_RANGE = re.compile(
    rf"[*(\[]{{0,2}}(?P<range>{ranges.PATTERN})[*)\]]{{0,2}}"
    rf"(?:[.:)]\**(?!\d)\s*|\s+(?:[{ranges.DASHES}:=]\s+|\.{{3,}}\s*)?|$)(?P<text>.*)",
    re.IGNORECASE | re.DOTALL,
)
_INNER_RANGE = re.compile(rf"\s(?=\d{{1,4}}(?:[{ranges.DASHES}]\d{{1,4}})?\s)")
_UNDERLINE = re.compile(r"[-=_*~`]{3,}")


def leading_range(text: str) -> list[str] | None:
    """The range that a line begins with, and the rest of it."""
    found = _LEADING_RANGE.fullmatch(text)
    return [found["range"], found["text"].strip()] if found else None


def read(texts: list[str], notes: list[str], file_name: str = "") -> list[Line]:
    lines = [Line(number, [text]) for number, text in enumerate(texts, start=1)]
    return read_lines(lines, notes, file_name)


def read_lines(lines: list[Line], notes: list[str], file_name: str = "") -> list[Line]:
    lines = [
        Line(line.number, [_without_bullet(text)])
        for line in lines
        if (text := line[0].strip()) and not _UNDERLINE.fullmatch(text)
    ]
    lines = _unfolded(lines) or lines
    starts = [cells[0] for line in lines if (cells := leading_range(line[0]))]
    if len(starts) > 1 and set(starts) == {"1"}:
        # Markdown lets every item of a list be numbered 1.
        lines = [Line(n.number, [(leading_range(n[0]) or n.cells)[-1]]) for n in lines]
    elif _are_ranges(starts, len(lines)):
        return _ranged(lines, notes)
    return _bare(lines, notes, file_name)


def _without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _are_ranges(starts: list[str], lines: int) -> bool:
    """Or are they only results that begin with a number, such as "3 moons"?"""
    spans = [span for start in starts if (span := ranges.parse(start))]
    follow_on = sum(after[0] == before[1] + 1 for before, after in pairwise(spans))
    wide = sum(low < high for low, high in spans)
    if 2 * len(spans) > lines or wide > 1 or (wide and spans[0][0] <= 1):
        return True
    return follow_on > 0 and 2 * follow_on >= len(spans) - 1


def _unfolded(lines: list[Line]) -> list[Line]:
    """A table in several columns, if reading it so leaves no gap and no overlap."""
    heading = [line for line in lines if not leading_range(line[0])]
    body = lines[len(heading) :]
    split = (Line(n.number, [piece]) for n in body for piece in _INNER_RANGE.split(n[0]))
    pieces = list(islice(split, MOST_LINES))
    spans = [ranges.parse((leading_range(piece[0]) or [""])[0]) for piece in pieces]
    in_order = sorted((span, n) for n, span in enumerate(spans) if span)
    fits = all(after[0] == before[1] + 1 for (before, _n), (after, _m) in pairwise(in_order))
    if fits and len(in_order) == len(pieces) >= 1.5 * len(body):
        return [*heading, *(pieces[n] for _span, n in in_order)]
    return []


def _ranged(lines: list[Line], notes: list[str]) -> list[Line]:
    read: list[Line] = []
    row: Line | None = None
    wrapped: list[int] = []
    double_spaced = all(after.number > before.number + 1 for before, after in pairwise(lines))
    for before, line in zip([lines[0], *lines], lines, strict=False):
        stands_apart = line.number > before.number + 1 and not double_spaced
        if cells := leading_range(line[0]):
            read.append(row := Line(line.number, cells))
        elif _is_header(line[0]):
            read += [] if row else [Line(line.number, line[0].split(maxsplit=1))]
        elif row is None:
            read.append(line)
        elif row[1] and (stands_apart or line[0].startswith("#")):
            notes.append(left_out(line))
        else:
            wrapped += [line.number] if row[1] else []
            row.cells[1] = rejoin(row[1], line[0])
            check_length(row.number, row[1])
    if wrapped:
        notes.append(wrapping(wrapped))
    return read


def rejoin(start: str, rest: str) -> str:
    if start.endswith("\u00ad"):
        return start[:-1] + rest
    broken_at_a_hyphen = start.endswith("-") and not start.endswith(" -")
    return f"{start}{rest}" if broken_at_a_hyphen else f"{start} {rest}".strip()


def wrapping(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:20])) + ("…" if numbers[20:] else "")
    return _("Joined to the row above, as wrapped text: line %(lines)s.") % {"lines": listed}


def _is_header(text: str) -> bool:
    words = text.split(maxsplit=1)
    return len(words) == 2 and bool(columns.DICE.fullmatch(words[0]) or columns.role(text))


def _bare(lines: list[Line], notes: list[str], file_name: str) -> list[Line]:
    gaps = [after.number - before.number for before, after in pairwise(lines)]
    # Only the file's name shows "Rumour", at the top of one column, to be no result.
    first = lines[0][0].casefold() if gaps else ""
    is_named = bool(first) and file_name.casefold() in (first, f"{first}s")
    if is_named or first.endswith(":") or (gaps[1:] and gaps[0] > max(gaps[1:])):
        notes.append(_("Line %(line)d was taken for the title.") % {"line": lines[0].number})
        lines[0].cells[0] = f"# {lines[0][0]}"
    return [Line(line.number, _cells(line[0])) for line in lines]


def _cells(text: str) -> list[str]:
    # A spreadsheet with one column quotes the cells that hold a comma.
    if re.fullmatch(r'"(?:[^"]|"")*[,;"](?:[^"]|"")*"', text[:2000]):
        return next(csv.reader([text]))
    return [cell.strip() for cell in text.split("\t")]
