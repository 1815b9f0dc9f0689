"""Ranges as they are printed and typed, and as spreadsheets spoil them."""

import re
from datetime import date, timedelta
from itertools import permutations

from django.utils.translation import gettext as _

from forge.library.tables.draft import span

from .lines import Line, brief, mistake

Range = tuple[int, int]

DASHES = "-‐‑‒–—―−－"
_NUMBER = r"\d{1,6}"
PATTERN = rf"(-?{_NUMBER})(?:\s{{0,3}}(?:[{DASHES}~…]|--|\.\.\.?|to)\s{{0,3}}(-?{_NUMBER}))?"
_RANGE = re.compile(PATTERN, re.IGNORECASE)
# Bold, brackets, a list's full stop, and the ways of telling a spreadsheet that it is text.
_TRIMMINGS = " '\"=*_`[]().:"
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_THOUSANDS = re.compile(r"(?<=\d)[,.' ](?=\d{3}\b)")

# As spreadsheets abbreviate them, in the languages most often met.
_MONTH_NAMES = (
    "jan january janv ene gen",
    "feb february fév févr fev",
    "mar march mär mrz mars mrt",
    "apr april avr abr",
    "may mai mag mei",
    "jun june juin giu",
    "jul july juil lug",
    "aug august août ago",
    "sep sept september set",
    "oct october okt ott",
    "nov november",
    "dec december dez déc dic",
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, start=1) for name in names.split()}
_DATE = re.compile(
    r"(\d{1,4}|[^\W\d]{3,9})[-/., ]{1,2}(\d{1,4}|[^\W\d]{3,9})\.?(?:[-/., ]{1,2}(\d{1,4}))?"
    r"(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
)
# A date whose cell has lost its format shows as a count of days.
_DAY_ZERO = date(1899, 12, 30)
_RECENT_DAYS = range(36_526, 55_000)


def parse(cell: str) -> Range | None:
    cell = _THOUSANDS.sub("", _ZERO_DECIMALS.sub("", cell[:60].strip(_TRIMMINGS)))
    found = _RANGE.fullmatch(cell)
    if not found:
        return None
    low, high = found[1], found[2] or found[1]
    if high.startswith("-") and not low.startswith("-"):
        high = high[1:]  # "1--20" has a typewriter's dash, and no minus
    # A d100 shows 100 as 00, and a d10 shows 10 as 0.
    if high.strip("0") or int(low) < 0 or low == high == "0":
        return int(low), int(high)
    top = 10 ** len(high)
    return top if low == high else int(low), top


def is_range(cell: str) -> bool:
    """Or one for each of several dice, as in "2-3;1-6"."""
    return all(map(parse, cell.split(";", 4))) or bool(_date_numbers(cell))


def read(lines: list[Line], notes: list[str]) -> list[Range]:
    """The range in each line's first cell."""
    ranges: list[Range] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        found, expected = parse(line[0]), ranges[-1][1] + 1 if ranges else 1
        if found == (0, 0) and expected in (10, 100):
            found = expected, expected
        if _date_numbers(line[0]) and not (found and found[0] == expected):
            found = _recover(line, expected, following)
            notes.append(
                _("Line %(line)d: read “%(date)s” as %(span)s, which a spreadsheet made a date.")
                % {"line": line.number, "date": line[0], "span": span(*found, "-")}
            )
        if found is None:
            problem = _("“%(cell)s” is not a range. Write one as 1-20, or as a single number.")
            raise mistake(line.number, problem % {"cell": brief(line[0])})
        if found[0] > found[1]:
            problem = _("the range “%(cell)s” runs backwards. Put the lower number first.")
            raise mistake(line.number, problem % {"cell": brief(line[0])})
        ranges.append(found)
    return ranges


def _recover(line: Line, low: int, following: Line | None) -> Range:
    """The one range that both fits between its neighbours and could have become this date."""
    pairs = permutations(_date_numbers(line[0]), 2)
    highs = {second for first, second in pairs if first == low < second}
    if following:
        after = _date_numbers(following[0]) or (parse(following[0]) or ())[:1]
        highs = {high for high in highs if high + 1 in after}
    if len(highs) != 1:
        problem = _(
            "“%(cell)s” looks like a range that a spreadsheet turned into a date. "
            "Format the column as text, and type the range again."
        )
        raise mistake(line.number, problem % {"cell": line[0]})
    return low, highs.pop()


def _date_numbers(cell: str) -> tuple[int, ...]:
    if len(cell) == 5 and cell.isdecimal() and int(cell) in _RECENT_DAYS:
        cell = (_DAY_ZERO + timedelta(int(cell))).isoformat()
    found = _DATE.fullmatch(cell)
    parts = [part for part in found.groups() if part] if found else []
    if len(parts) == 2 and all(part.isdecimal() for part in parts):
        return ()
    if not any(part.isdecimal() for part in parts):
        return ()
    numbers = [int(p) % 100 if p.isdecimal() else _MONTHS.get(p.lower(), -1) for p in parts]
    return () if -1 in numbers else tuple(numbers)
