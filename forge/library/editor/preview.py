"""A draft as the editor draws it."""

from dataclasses import dataclass
from functools import cached_property

from forge.library.cells import as_meant
from forge.library.notation import DiceExpression
from forge.library.tables import coverage
from forge.library.tables.draft import Draft, Row

ROWS_DRAWN = 600


@dataclass(frozen=True)
class Band:
    """A stretch of the coverage bar, counted in results of the dice."""

    start: int
    width: int
    kind: str
    title: str


@dataclass(frozen=True)
class Preview:
    draft: Draft

    @cached_property
    def dice(self) -> DiceExpression:
        return DiceExpression.parse(self.draft.dice)

    @property
    def width(self) -> int:
        return self.dice.highest - self.dice.lowest + 1

    @cached_property
    def faults(self) -> list[coverage.Fault]:
        return coverage.faults(self.draft)

    @property
    def named_faults(self) -> list[coverage.Fault]:
        return self.faults[: coverage.FAULTS_NAMED]

    @property
    def unnamed_faults(self) -> int:
        return len(self.faults[coverage.FAULTS_NAMED :])

    @property
    def bands(self) -> list[Band]:
        """Rows alternate over a ground of covered results, and faults are drawn on top."""
        rows = [
            self._band(row.low, row.high, "row", f"{row.span} {row.text[:60]}")
            for row in self.draft.rows[:ROWS_DRAWN:2]
            if row.low is not None and row.high is not None
        ]
        faults = (self._band(f.low, f.high, f.kind, str(f)) for f in self.faults[:ROWS_DRAWN])
        return [*rows, *faults]

    @property
    def rows(self) -> list[tuple[Row, list[str], bool]]:
        """Each with its cells, and whether a fault names it."""
        at_fault = {id(row) for fault in self.faults for row in fault.rows}
        width = len(self.draft.headings)
        return [
            (row, [as_meant(text) for text in row.texts[:width]], id(row) in at_fault)
            for row in self.draft.rows[:ROWS_DRAWN]
        ]

    @property
    def rows_not_drawn(self) -> int:
        return len(self.draft.rows[ROWS_DRAWN:])

    def _band(self, low: int, high: int, kind: str, title: str) -> Band:
        return Band(low - self.dice.lowest, high - low + 1, kind, title)
