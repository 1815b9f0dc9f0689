"""A table that is not in the database: one just read, an old version, or one being edited."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Self

from django.utils.translation import gettext as _

from forge.library.models import OracleRow, OracleTable
from forge.library.notation import DiceExpression
from forge.rules.refusal import Refusal

COLUMNS = ("text", "text2", "text3")


def span(low: int | None, high: int | None, dash: str = "–") -> str:
    if low is None:
        return ""
    return str(low) if low == high else f"{low}{dash}{high}"


@dataclass(frozen=True)
class Row:
    low: int | None
    high: int | None
    text: str
    text2: str = ""
    text3: str = ""
    oracle_rolls: list[dict[str, Any]] = field(default_factory=list)
    template: dict[str, str] = field(default_factory=dict)
    # Where it was in what was read, for messages.
    line: int = field(default=0, compare=False)

    @property
    def span(self) -> str:
        return span(self.low, self.high)

    @property
    def texts(self) -> list[str]:
        return [self.text, self.text2, self.text3]

    @property
    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OracleRow.EDITABLE}


@dataclass
class Draft:
    rows: list[Row]
    name: str = ""
    dice: str = ""
    summary: str = ""
    description: str = ""
    column_labels: dict[str, str] = field(default_factory=dict)
    # What the reader guessed or left out, for a person to check.
    notes: list[str] = field(default_factory=list, compare=False)

    @classmethod
    def of(cls, table: OracleTable) -> Self:
        return cls.from_snapshot(table.snapshot(table.rows.all()))

    @classmethod
    def from_snapshot(cls, snapshot: Mapping[str, Any]) -> Self:
        rows = [Row(**row) for row in snapshot["rows"]]
        return cls(rows, **{name: snapshot[name] for name in OracleTable.EDITABLE})

    @property
    def headings(self) -> list[str]:
        """One for each column of text, up to the last that is used."""
        used = [n for n, name in enumerate(COLUMNS) if any(getattr(r, name) for r in self.rows)]
        usual = (_("Result"), _("Detail"), _("More detail"))
        width = max(used, default=0) + 1
        return [self.column_labels.get(COLUMNS[n]) or usual[n] for n in range(width)]


def spread(rows: list[Row], dice: str) -> list[Row]:
    """Share the dice out in the rows' order. Those with no range are left without one."""
    expression = DiceExpression.parse(dice)
    values = expression.highest - expression.lowest + 1
    count = sum(row.low is not None for row in rows)
    if count > values:
        raise Refusal(
            _("%(dice)s has %(values)d results, too few for %(count)d rows. Try 1d%(count)d.")
            % {"dice": dice, "values": values, "count": count}
        )
    edges = [expression.lowest + values * n // max(count, 1) for n in range(count + 1)]
    shares = pairwise(edges)

    def with_its_share(row: Row) -> Row:
        low, next_low = next(shares)
        return replace(row, low=low, high=next_low - 1)

    return [row if row.low is None else with_its_share(row) for row in rows]
