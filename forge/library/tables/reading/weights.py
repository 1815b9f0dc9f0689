"""Chances and weights: in the place of ranges, or printed beside them."""

import re
from fractions import Fraction
from math import lcm

from django.utils.translation import gettext as _

from . import ranges
from .lines import Line, mistake

MOST_FACES = 99_999
_WEIGHT = re.compile(r"(\d{1,6}/[1-9]\d{0,3}|\d{0,6}[.,]?\d{1,17}) ?%?")


def parse(cell: str) -> Fraction | None:
    if (whole := ranges.parse(cell)) and whole[0] == whole[1]:
        return Fraction(whole[0])
    found = _WEIGHT.fullmatch(cell)
    return Fraction(found[1].replace(",", ".")) if found else None


def as_ranges(lines: list[Line]) -> list[ranges.Range]:
    """From the weight in each line's first cell."""
    weights = []
    for line in lines:
        if not (weight := parse(line[0])) or weight < 0:
            raise mistake(line.number, _("a weight is one number above 0, such as 20 or 20%."))
        weights.append(weight)
    scale = lcm(*(weight.denominator for weight in weights))
    if scale > 1 and sum(weights) == 1 and 100 % scale == 0:
        scale = 100
    spans, reached = [], 0
    for weight, line in zip(weights, lines, strict=True):
        low, reached = reached + 1, reached + int(weight * scale)
        if reached > MOST_FACES:
            raise mistake(line.number, _("these weights are too large or too fine. Round them."))
        spans.append((low, reached))
    return spans


def restates(cells: list[str], spans: list[ranges.Range | None]) -> bool:
    """Whether these numbers say no more than how wide each range is."""
    weights = [parse(cell) or 0 for cell in cells]
    widths = [span[1] - span[0] + 1 if span else 0 for span in spans]
    total, faces = sum(weights), sum(widths)
    return bool(total and faces) and all(
        abs(weight / total - width / faces) < 0.006
        for weight, width in zip(weights, widths, strict=True)
    )
