"""From lines of cells to a draft."""

import re

from django.utils.translation import gettext as _

from forge.library.datasworn.oracles import MOST_ROWS
from forge.library.notation import DiceExpression
from forge.library.tables import shorthand
from forge.library.tables.draft import COLUMNS, Draft, Row, spread
from forge.rules.refusal import Refusal

from . import columns, headers, likely_dice, ranges, two_dice, weights
from .cleaning import as_name
from .columns import Columns
from .lines import MOST_CELLS, Line, brief, check_length, left_out, mistake, too_many_rows

_RULE = re.compile(r"-{3,}|={3,}")


def read(
    lines: list[Line],
    notes: list[str],
    *,
    dice: str = "",
    evenly: bool = False,
    title: str = "",
    headed: bool = False,
    is_list: bool = False,
) -> Draft:
    """With `evenly` the ranges that are given count for nothing, and none need be.

    `headed` says that the first line is the header, and `is_list` that numbers only count items.
    """
    lines = lines[:headed] + [n for n in lines[headed:] if n.filled and not _is_rule(n)]
    if len(lines) > 2 * MOST_ROWS:
        raise too_many_rows()
    for line in lines:
        check_length(line.number, "".join(line.cells))
        if any(line.cells[MOST_CELLS:]):
            raise mistake(line.number, _("this has too many columns to be an oracle’s row."))
        del line.cells[MOST_CELLS:]
    if not evenly:
        lines, dice = two_dice.flatten(lines, notes, dice, title)
    above, header, body = ([], lines[0], lines[1:]) if headed else headers.parts(lines, notes)
    if not body:
        raise Refusal(
            _("There are no rows. Give one result a line, such as “1-20 A distress call”.")
        )
    notes += map(left_out, above[1:])
    blocks = columns.find(header, body, notes)
    evenly = evenly or not blocks[0].ranges
    rows = _rows(
        [each for block in blocks for each in _tidy(body, block, notes)], blocks[0], evenly, notes
    )
    if len(rows) > MOST_ROWS:
        raise too_many_rows()

    name = title or (as_name(" ".join(above[0].filled).strip("#*_: ")) if above else "")
    if not dice and (printed := columns.DICE.search(" ".join([*header.cells, name]))):
        dice = printed[1].lower()
    elif not dice and evenly:
        dice = f"1d{max(sum(row.low is not None for row in rows), 1)}"
    elif not dice and blocks[0].weighted:
        dice = f"1d{max(row.high or 1 for row in rows)}"
    dice = dice or likely_dice.guess(rows, notes, is_list=is_list)
    dice = f"1{dice}" if dice.startswith("d") else dice
    DiceExpression.parse(dice)
    headings = zip(COLUMNS, (header[column] for column in blocks[0].texts), strict=False)
    return Draft(
        spread(rows, dice) if evenly else rows,
        name=name,
        dice=dice,
        column_labels={column: heading for column, heading in headings if heading},
        notes=notes,
    )


def _is_rule(line: Line) -> bool:
    return all(_RULE.fullmatch(cell) for cell in line.filled)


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
        spans = weights.as_ranges(rolled) if block.weighted else ranges.read(rolled, notes)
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
