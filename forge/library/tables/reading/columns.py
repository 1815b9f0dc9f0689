"""Works out what each column of a grid is for: by its heading, or else by what it holds."""

import re
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _

from . import ranges, weights
from .lines import Line, mistake

DICE = re.compile(r"\b(\d{0,2}d[1-9]\d{0,4}(?:[+-]\d{1,4})?)\b", re.IGNORECASE)
_ROLES = {
    "low": "min minimum low from floor start lower",
    "high": "max maximum high to ceiling end upper",
    "range": "roll rolls range dice die d",
    "weight": "weight weights chance chances probability odds likelihood percent",
    "text": "result results text outcome entry",
    "count": "id index unnamed no",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
# How many lines are enough to tell a column of numbers from one of words.
SAMPLE = 200


@dataclass(frozen=True)
class Columns:
    # One column of ranges, or two for their ends, or none in a bare list.
    ranges: tuple[int, ...]
    texts: tuple[int, ...]
    weighted: bool = False


def role(heading: str) -> str:
    """Empty unless every word is one that headings are made of, as in "Min roll"."""
    words = re.findall(r"[^\W\d_]+", heading[:80].lower().replace("%", " percent"))
    roles = {_ROLE_OF.get(word, "") for word in words}
    return "" if "" in roles else next((name for name in _ROLES if name in roles), "")


def is_header(line: Line) -> bool:
    """Whether its words alone say so."""
    return any(map(role, line.cells)) and not any(map(ranges.is_range, line.cells))


def find(header: Line, body: list[Line], notes: list[str]) -> list[Columns]:
    """More than one for a table that is printed in several columns, side by side."""
    width = max(len(line.cells) for line in body)
    used = [column for column in range(width) if any(line[column] for line in body)]
    numeric = [column for column in used if _holds_ranges(column, body)]
    named = {name: [c for c in used if role(header[c]) == name] for name in _ROLES}
    for name in ("low", "high", "range", "weight"):
        # "From" may head a column of places, and "Odds" one of words.
        named[name] = [
            c for c in named[name] if _has_numbers(c, body) or (name, c) == ("range", used[0])
        ]
    rolls = [c for c in numeric if c not in named["weight"]]

    if named["low"] and named["high"]:
        blocks: list[tuple[int, ...]] = list(zip(named["low"], named["high"], strict=False))
    else:
        blocks = [(c,) for c in named["range"]] or _by_content(rolls, body)
        if blocks and not named["range"] and not _is_rolled(blocks[0], header, body, used[0]):
            blocks = []
        # Beside weights, a column of 1, 2, 3 only counts the rows.
        if named["weight"] and not named["range"] and not _has_spans(blocks, body):
            blocks = [(named["weight"][0],)]
    taken = {column for block in blocks for column in block}
    # A spreadsheet's or a script's own count of the rows is no part of the table.
    counters = {c for c in numeric if c in named["count"] or (taken and c < min(taken))}
    texts = [c for c in used if c not in taken and (c in named["text"] or c not in counters)]
    if not texts:
        raise mistake(body[0].number, _("there are numbers here, but no results."))
    weighted = bool(named["weight"]) and blocks == [(named["weight"][0],)]
    if blocks and not weighted and texts[1:]:
        texts = _without_chances(texts, blocks[0], header, body, notes) or texts
    if len(blocks) > 1:
        return _side_by_side(blocks, texts, header)
    texts.sort(key=lambda column: (column not in named["text"], column in named["weight"]))
    return [Columns(blocks[0] if blocks else (), tuple(texts), weighted)]


def _has_numbers(column: int, body: list[Line]) -> bool:
    return any(ranges.is_range(n[column]) or weights.parse(n[column]) for n in body[:SAMPLE])


def _spans(block: tuple[int, ...], body: list[Line]) -> list[ranges.Range | None]:
    ends = ((ranges.parse(line[block[0]]), ranges.parse(line[block[-1]])) for line in body)
    return [first and (first[0], (last or first)[1]) for first, last in ends]


def _has_spans(blocks: list[tuple[int, ...]], body: list[Line]) -> bool:
    return any(span and span[0] < span[1] for block in blocks for span in _spans(block, body))


def _is_rolled(block: tuple[int, ...], header: Line, body: list[Line], first: int) -> bool:
    """Or are these numbers a fact about each result, such as its cost?"""
    heading = header[block[0]]
    if DICE.search(heading) or (block[0] == first and (not heading or _has_spans([block], body))):
        return True
    spans = sorted(span for span in _spans(block, body[:SAMPLE]) if span)
    follow_on = sum(after[0] == before[1] + 1 for before, after in pairwise(spans))
    if block[0] == first or _has_spans([block], body):
        return 2 * follow_on >= len(spans) - 1
    return spans == _spans(block, body[:SAMPLE]) and follow_on == len(spans) - 1


def _without_chances(
    texts: list[int], block: tuple[int, ...], header: Line, body: list[Line], notes: list[str]
) -> list[int]:
    kept = []
    for column in texts:
        cells = [line[column] for line in body]
        # With no heading to say so, only percentages that differ as the ranges do are chances.
        in_percent = len({*cells}) > 1 and all(cell.endswith("%") for cell in cells)
        may_be = role(header[column]) == "weight" or in_percent
        if may_be and weights.restates(cells, _spans(block, body)):
            note = _("Column %(column)d has each row’s chance, and was left out.")
            notes.append(note % {"column": column + 1})
        else:
            kept.append(column)
    return kept


def _holds_ranges(column: int, body: list[Line]) -> bool:
    cells = [line[column] for line in body[:SAMPLE] if line[column].strip(ranges.DASHES)]
    return 2 * sum(map(ranges.is_range, cells)) >= max(len(cells), 1)


def _by_content(numeric: list[int], body: list[Line]) -> list[tuple[int, ...]]:
    if len(numeric) > 1 and [line[numeric[0]] for line in body[:3]] == ["0", "1", "2"]:
        numeric = numeric[1:]
    if len(numeric) > 1 and _are_two_ends(numeric[0], numeric[1], body):
        return [(numeric[0], numeric[1])]
    return [(c,) for c in numeric if c == numeric[0] or _carries_on(numeric[0], c, body)]


def _are_two_ends(low: int, high: int, body: list[Line]) -> bool:
    """Or are they a roll, and a result that happens to be a number?"""
    sample = body[:SAMPLE]
    if high != low + 1 or not any(
        any(line.cells[:low] + line.cells[high + 1 :]) for line in sample
    ):
        return False
    if any("-" in line[low][1:] for line in sample):
        return False
    pairs = [(ranges.parse(line[low]), ranges.parse(line[high] or line[low])) for line in sample]
    ends = sorted((first[0], last[0]) for first, last in pairs if first and last)
    follow_on = sum(after[0] == before[1] + 1 for before, after in pairwise(ends))
    apart = all(before[1] < after[0] <= after[1] for before, after in pairwise(ends))
    return apart or 2 * follow_on >= len(ends) - 1


def _carries_on(first: int, other: int, body: list[Line]) -> bool:
    """Whether a later column takes up where the ranges to its left leave off."""
    start = ranges.parse(body[0][other])
    ends = {span[1] for cell in body[-1].cells[first:other] if (span := ranges.parse(cell))}
    return bool(start and start[0] - 1 in ends and other > first + 1 and body[0][other + 1])


def _side_by_side(blocks: list[tuple[int, ...]], texts: list[int], header: Line) -> list[Columns]:
    ends = [*(block[0] for block in blocks[1:]), max(texts) + 1]
    found = [
        Columns(block, tuple(column for column in texts if block[0] < column < end))
        for block, end in zip(blocks, ends, strict=True)
    ]
    if not all(columns.texts for columns in found):
        problem = _("there are several columns of ranges. Keep one, and make a table of each.")
        raise mistake(header.number or 1, problem)
    return found
