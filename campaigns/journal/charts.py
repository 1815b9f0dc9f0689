"""Where the marks of a chart go. Lengths are percentages, so a chart's text never shrinks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from forge.rules import Outcome

ROW_HEIGHT = 28
GROUP_GAP = 10
# A narrower segment has no room for its figure on a phone.
NARROWEST_LABELLED = 12

Shares = Mapping[Outcome, Fraction] | Mapping[Outcome, float]


@dataclass(frozen=True)
class Segment:
    outcome: Outcome
    x: float
    width: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def is_labelled(self) -> bool:
        return self.width >= NARROWEST_LABELLED


@dataclass(frozen=True)
class Bar:
    label: str
    y: int
    segments: list[Segment]


@dataclass(frozen=True)
class Bars:
    bars: list[Bar]
    headings: list[tuple[str, int]]
    height: int


def stacked(groups: Iterable[tuple[str, Sequence[tuple[str, Shares]]]]) -> Bars:
    """A bar of the three results for each row, in groups that may have a heading."""
    bars, headings, y = [], [], 0
    for heading, rows in groups:
        if heading:
            headings.append((heading, y))
            y += ROW_HEIGHT - GROUP_GAP // 2
        for label, shares in rows:
            bars.append(Bar(label, y, _segments(shares)))
            y += ROW_HEIGHT
        y += GROUP_GAP
    return Bars(bars, headings, max(0, y - GROUP_GAP))


def _segments(shares: Shares) -> list[Segment]:
    segments, x = [], 0.0
    for outcome in Outcome:
        if width := float(shares[outcome]) * 100:
            segments.append(Segment(outcome, x, width))
            x += width
    return segments
