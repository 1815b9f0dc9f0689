"""Tells a table's header from its title and its rows."""

from django.utils.translation import gettext as _

from forge.library.tables import shorthand

from . import columns, ranges
from .lines import Line, brief

NO_HEADER = Line(0, [])
LINES_ABOVE = 10


def parts(lines: list[Line], notes: list[str]) -> tuple[list[Line], Line, list[Line]]:
    """The lines above the table, its header, and its body."""
    first = next((n for n, line in enumerate(lines) if is_row(line)), None)
    if first is not None and _begins_with_range(lines[first]):
        named = _above_ranges(lines[:first])
    else:
        named = _above_words(lines[:first], lines, notes)
    if named is not None:
        header = lines[named]
        body = [line for line in lines[named + 1 :] if line.filled != header.filled]
        return lines[:named], header, body
    if first is None or not _begins_with_range(lines[first]):
        titles = sum(line[0].startswith("#") for line in lines[:1])
        first = next((n for n, line in enumerate(lines) if first and line.filled[1:]), titles)
    return lines[:first], NO_HEADER, lines[first:]


def is_row(line: Line) -> bool:
    filled = line.filled
    return len(filled) > 1 and (
        filled[0] == shorthand.NO_RANGE or any(map(ranges.is_range, filled))
    )


def _begins_with_range(line: Line) -> bool:
    return line.filled[0] == shorthand.NO_RANGE or ranges.is_range(line.filled[0])


def _above_ranges(above: list[Line]) -> int | None:
    named = next((n for n, line in enumerate(above[:LINES_ABOVE]) if _names_columns(line)), None)
    if named is None and above and len(above[-1].filled) > 1:
        return len(above) - 1
    return named


def _above_words(above: list[Line], lines: list[Line], notes: list[str]) -> int | None:
    """With no ranges to go by, it is the first line that has as many columns as the table."""
    widths = sorted(len(line.filled) for line in lines)
    width = widths[len(widths) // 2] if widths else 0
    for position, line in enumerate(above[:LINES_ABOVE]):
        if _names_columns(line):
            return position
        if len(line.filled) >= width > 1:
            rest = lines[position + 1 :]
            if not rest or _reads_as_a_row(line, rest):
                return None
            note = _(
                "Line %(line)d (“%(text)s”) was taken for the header. "
                "If it is a row, put a line of headings above it."
            )
            notes.append(note % {"line": line.number, "text": brief(", ".join(line.filled))})
            return position
    return None


def _names_columns(line: Line) -> bool:
    roles = [columns.role(cell) for cell in line.filled]
    if len(roles) == 1:
        return roles == ["text"]
    # Alone, "Low" or "No" is as likely to be a result.
    return bool({"range", "weight", "text"} & {*roles}) or {"low", "high"} <= {*roles}


def _reads_as_a_row(line: Line, rest: list[Line]) -> bool:
    """A heading doesn't come again in its column, unless the whole header does."""
    others = [other for other in rest if other.filled != line.filled]
    return any(cell and cell == other[n] for other in others for n, cell in enumerate(line.cells))
