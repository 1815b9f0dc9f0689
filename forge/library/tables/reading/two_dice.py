"""Dice that are read one after the other, as d66 or 1d6;1d6, become one die with the same odds."""

import re
from itertools import groupby, product
from math import prod

from django.utils.translation import gettext as _

from forge.library.datasworn.oracles import MOST_ROWS
from forge.rules.refusal import Refusal

from . import ranges
from .lines import Line, brief, mistake, too_many_rows

MOST_FACES = 10_000
LISTED = re.compile(r"\b1?d[1-9]\d{0,2}(?: ?; ?1?d[1-9]\d{0,2}){1,3}\b", re.IGNORECASE)
_DIGITS = re.compile(r"\b1?d(([468])\2{1,2})\b", re.IGNORECASE)
_ONE_DIE = re.compile(r"\W*1?d[1-9]\d?\W*", re.IGNORECASE)


def flatten(lines: list[Line], notes: list[str], dice: str, title: str) -> tuple[list[Line], str]:
    """The lines with plain ranges, and their die. Any other table is given back as it came."""
    lines = _from_square(lines) or _from_two_columns(lines) or lines
    rolled = [line for line in lines if ranges.is_range(line[0])]
    above = lines[: lines.index(rolled[0])] if rolled else lines[:1]
    stated = " ".join([dice, *(line[0] for line in above), title])
    sides = _sides(dice or stated, rolled) or _sides_by_cells(stated, rolled)
    if not sides:
        return lines, dice
    if prod(sides) > MOST_FACES:
        raise Refusal(_("Those dice fall in too many ways for one table."))
    flat: list[Line] = []
    for line in lines:
        if not ranges.is_range(line[0]):
            flat.append(line)
            continue
        flat += [Line(line.number, [span, *line.cells[1:]]) for span in _spans(line, sides)]
        if len(flat) > MOST_ROWS + len(above):
            raise too_many_rows()
    one_die = f"1d{prod(sides)}"
    note = _("%(several)s is rolled as %(one)s, which gives each row the same chance.")
    notes.append(note % {"several": ";".join(f"1d{each}" for each in sides), "one": one_die})
    return flat, one_die


def _sides(stated: str, rolled: list[Line]) -> list[int]:
    if listed := LISTED.search(stated):
        return [int(sides) for sides in re.findall(r"d(\d+)", listed[0].lower())]
    spans = [span for line in rolled if (span := ranges.parse(line[0]))]
    if digits := _DIGITS.search(stated):
        # A die of 66 sides starts at 1.
        is_grid = all(low >= int("1" * len(digits[1])) for low, _high in spans)
        return list(map(int, digits[1])) if is_grid else []
    ends = {str(end) for span in spans for end in span}
    is_d66 = {"11", "66"} <= ends and all(re.fullmatch("[1-6]{2}", end) for end in ends)
    return [6, 6] if is_d66 and not re.search(r"\d?d\d", stated) else []


def _sides_by_cells(stated: str, rolled: list[Line]) -> list[int]:
    if not rolled or not all(";" in line[0] for line in rolled):
        return []
    by_die = zip(*(line[0].split(";") for line in rolled), strict=False)
    highest = [max((ranges.parse(cell) or (1, 1))[1] for cell in cells) for cells in by_die]
    return _sides(stated, []) or highest


def _spans(line: Line, sides: list[int]) -> list[str]:
    """ "3-4;1" is two stretches of the one die."""
    spans = [ranges.parse(part) or (0, 0) for part in line[0].split(";")]
    if len(spans) == 1:
        low, high = (_face([int(d) for d in str(abs(end))], sides, line) for end in spans[0])
        return [f"{low}-{high}"]
    for ends in zip(*spans, strict=True):
        _face(list(ends), sides, line)
    falls = product(*(range(low, high + 1) for low, high in spans))
    faces = enumerate(_face(list(fall), sides, line) for fall in falls)
    runs = ([face for _n, face in run] for _gap, run in groupby(faces, lambda f: f[1] - f[0]))
    return [f"{run[0]}-{run[-1]}" for run in runs] or [line[0]]


def _face(fall: list[int], sides: list[int], line: Line) -> int:
    if len(fall) != len(sides) or not all(0 < n <= s for n, s in zip(fall, sides, strict=True)):
        raise mistake(line.number, _("the dice can’t roll “%(cell)s”.") % {"cell": brief(line[0])})
    return 1 + sum((number - 1) * prod(sides[n + 1 :]) for n, number in enumerate(fall))


def _from_two_columns(lines: list[Line]) -> list[Line]:
    """A column for each die, where the first is often left blank until it changes."""
    for position, header in enumerate(lines[:5]):
        if _ONE_DIE.fullmatch(header[0]) and _ONE_DIE.fullmatch(header[1]):
            body = lines[position + 1 :]
            if not all(ranges.parse(line[1]) for line in body):
                return []
            joined, first = lines[:position], ""
            for line in [header, *body]:
                first = line[0].strip("`* ") or first
                cell = f"{first};{line[1].strip('`* ')}"
                joined.append(Line(line.number, [cell, *line.cells[2:]]))
            return joined
    return []


def _from_square(lines: list[Line]) -> list[Line]:
    """One die down the side, and the other along the top."""
    for position, header in enumerate(lines[:5]):
        top, body = [cell for cell in header.cells[1:] if cell], lines[position + 1 :]
        spans = [ranges.parse(cell) or (0, 0) for cell in top]
        counts_up = [low for low, _high in spans] == [1, *(high + 1 for _low, high in spans[:-1])]
        is_corner = not header[0] or re.search(r"d\d", header[0], re.IGNORECASE)
        if top[1:] and counts_up and is_corner and all(ranges.parse(line[0]) for line in body):
            cells = [
                Line(line.number, [f"{line[0]};{across}", line[column]])
                for line in body
                for column, across in enumerate(top, start=1)
            ]
            return [*lines[:position], Line(header.number, [header[0] or "Roll", "Result"]), *cells]
    return []
