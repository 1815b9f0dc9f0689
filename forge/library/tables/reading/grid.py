"""From lines of cells to a draft."""

import re

from django.utils.translation import gettext as _

from forge.library.datasworn.oracles import MOST_ROWS
from forge.library.notation import DiceExpression
from forge.library.tables import shorthand
from forge.library.tables.draft import COLUMNS, Draft, Row, spread
from forge.rules.refusal import Refusal

from . import columns, ranges
from .columns import Columns
from .lines import MOST_CELLS, Line, brief, check_length, left_out, mistake, too_many_rows

LONGEST_NAME = 255
SEVERAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (2, 20): "2d10"}
NO_HEADER = Line(0, [])
_RULE = re.compile(r"-{3,}|={3,}")


def read(lines: list[Line], notes: list[str], *, dice: str = "", evenly: bool = False) -> Draft:
    """With `evenly` the ranges that are given count for nothing, and none need be."""
    lines = [line for line in lines if line.filled and not _is_rule(line)]
    if len(lines) > 2 * MOST_ROWS:
        raise too_many_rows()
    for line in lines:
        check_length(line.number, "".join(line.cells))
        if any(line.cells[MOST_CELLS:]):
            raise mistake(line.number, _("this has too many columns to be an oracle’s row."))
        del line.cells[MOST_CELLS:]
    above, header, body = _parts(lines)
    if not body:
        raise Refusal(
            _("There are no rows. Give one result a line, such as “1-20 A distress call”.")
        )
    notes += map(left_out, above[1:])
    blocks = columns.find(header, body)
    evenly = evenly or not blocks[0].ranges
    rows = _rows(
        [each for block in blocks for each in _tidy(body, block, notes)], blocks[0], evenly, notes
    )
    if len(rows) > MOST_ROWS:
        raise too_many_rows()

    name = " ".join(" ".join(above[0].filled).strip("#*_: ").split()) if above else ""
    printed = columns.DICE.search(" ".join([*header.cells, name]))
    dice = dice or (printed[1].lower() if printed else _dice_for(rows, evenly))
    dice = f"1{dice}" if dice.startswith("d") else dice
    DiceExpression.parse(dice)
    headings = zip(COLUMNS, (header[column] for column in blocks[0].texts), strict=False)
    return Draft(
        spread(rows, dice) if evenly else rows,
        name=name[:LONGEST_NAME],
        dice=dice,
        column_labels={column: heading for column, heading in headings if heading},
        notes=notes,
    )


def _parts(lines: list[Line]) -> tuple[list[Line], Line, list[Line]]:
    """The lines above the table, its header, and its body."""
    first = next((n for n, line in enumerate(lines) if is_row(line)), None)
    named = next((n for n, line in enumerate(lines[:first]) if _names_columns(line, n)), None)
    if named is None and first and len(lines[first - 1].filled) > 1:
        named = first - 1
    if named is not None:
        header = lines[named]
        body = [line for line in lines[named + 1 :] if line.filled != header.filled]
        return lines[:named], header, body
    if first is None:
        first = sum(line[0].startswith("#") for line in lines[:1])
    return lines[:first], NO_HEADER, lines[first:]


def is_row(line: Line) -> bool:
    filled = line.filled
    return len(filled) > 1 and (
        filled[0] == shorthand.NO_RANGE or any(map(ranges.is_range, filled))
    )


def _is_rule(line: Line) -> bool:
    return all(_RULE.fullmatch(cell) for cell in line.filled)


def _names_columns(line: Line, position: int) -> bool:
    roles = [columns.role(cell) for cell in line.filled]
    return position < 10 and (any(roles) if len(roles) > 1 else roles == ["text"])


def _tidy(body: list[Line], block: Columns, notes: list[str]) -> list[Line]:
    """Each line as its range and then its texts."""
    lines = []
    for line in body:
        ends = [line[column] for column in block.ranges if line[column]]
        if len(ends) == 2 and all(map(ranges.parse, ends)):
            ends = [re.sub(r"[.,]00?$", "", end) for end in ends]
        tidied = Line(line.number, ["-".join(ends), *(line[column] for column in block.texts)])
        if len(block.ranges) == 2 and not ends and tidied.filled:
            # This is how an export leaves a row that is never rolled.
            tidied.cells[0] = shorthand.NO_RANGE
        if tidied[1] or tidied[0].strip(ranges.DASHES):
            lines.append(tidied)
        elif tidied.filled:
            notes.append(left_out(line))
    return lines


def _rows(lines: list[Line], block: Columns, evenly: bool, notes: list[str]) -> list[Row]:
    rolled = [line for line in lines if not (line[0] and line[0] in ranges.DASHES)]
    if evenly:
        spans = [(1, 1)] * len(rolled)
    else:
        for line in rolled:
            _require_range(line)
        spans = ranges.read(rolled, notes)
        spans = _by_weight(spans, rolled) if block.weighted else spans
    span_of = {id(line): span for line, span in zip(rolled, spans, strict=True)}
    rows = [_row(line, span_of.get(id(line))) for line in lines]
    if any(len(_texts(line)) > len(COLUMNS) for line in lines):
        notes.append(_("A table has three columns of text, so the third also holds the rest."))
    return rows


def _require_range(line: Line) -> None:
    if not line[0]:
        problem = _(
            "“%(text)s” has no range. Give it one, spread the ranges evenly, "
            "or put - for a row that is never rolled."
        )
        raise mistake(line.number, problem % {"text": brief(line.filled[0])})


def _by_weight(weights: list[ranges.Range], lines: list[Line]) -> list[ranges.Range]:
    spans: list[ranges.Range] = []
    for (weight, other), line in zip(weights, lines, strict=True):
        reached = spans[-1][1] if spans else 0
        if weight != other or not 0 < weight < 100_000 - reached:
            raise mistake(line.number, _("a weight is one whole number, such as 20."))
        spans.append((reached + 1, reached + weight))
    return spans


def _texts(line: Line) -> list[str]:
    texts = [line[1], *("" if shorthand.is_instruction(c) else c for c in line.cells[2:])]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _row(line: Line, span: ranges.Range | None) -> Row:
    texts = _texts(line)
    if not texts:
        raise mistake(line.number, _("“%(cell)s” has no result.") % {"cell": brief(line[0])})
    try:
        instructed = shorthand.follow(line.cells[2:])
    except Refusal as refusal:
        raise mistake(line.number, refusal) from refusal
    low, high = span or (None, None)
    text, text2, *rest = [*texts, ""]
    text3 = "; ".join(filter(None, rest))
    return Row(low, high, text, text2, text3, line=line.number, **instructed)


def _dice_for(rows: list[Row], evenly: bool) -> str:
    ends = [end for row in rows for end in (row.low, row.high) if end is not None]
    if evenly or not ends:
        return f"1d{max(len(ends) // 2, 1)}"
    lowest, highest = min(ends), max(ends)
    if lowest < 1 and highest >= lowest:
        return f"1d{highest - lowest + 1}{lowest - 1}"
    if several := SEVERAL_DICE.get((lowest, highest)):
        return several
    # A d100 table whose last row is missing should be told of its gap.
    has_spans = any(row.low != row.high for row in rows)
    return "1d100" if has_spans and 50 < highest < 100 else f"1d{highest}"
