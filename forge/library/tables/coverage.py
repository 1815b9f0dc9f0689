"""Whether every roll of a table's dice has exactly one row."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from forge.library.notation import DiceExpression
from forge.rules.refusal import Refusal

from .draft import Draft, Row, span

FAULTS_NAMED = 12


@dataclass(frozen=True)
class Fault:
    kind: Literal["gap", "overlap", "outside"]
    low: int
    high: int
    rows: tuple[Row, ...]

    @property
    def line(self) -> int:
        return self.rows[-1].line if self.rows else 0

    def __str__(self) -> str:
        if self.kind == "overlap":
            words = _("Overlap: %(span)s is in both %(first)s and %(last)s.")
        elif self.kind == "outside":
            words = _("The dice can’t roll %(span)s, which is in %(first)s.")
        elif len(self.rows) == 2:
            words = _("Gap: no row has %(span)s, between %(first)s and %(last)s.")
        elif self.rows:
            words = _("Gap: no row has %(span)s, next to %(first)s.")
        else:
            return _("No row has a range, so nothing can be rolled.")
        first, last = _named(self.rows[0]), _named(self.rows[-1])
        return words % {"span": span(self.low, self.high), "first": first, "last": last}


def _named(row: Row) -> str:
    text = Truncator(row.text[:80]).chars(40)
    if not row.line:
        return _("the row “%(text)s”") % {"text": text}
    return _("line %(line)d (“%(text)s”)") % {"line": row.line, "text": text}


def faults(draft: Draft) -> list[Fault]:
    return list(_faults(draft.rows, DiceExpression.parse(draft.dice)))


def require_whole(draft: Draft) -> None:
    if found := faults(draft):
        raise Refusal(" ".join(map(str, found[:FAULTS_NAMED])))


def _faults(rows: list[Row], dice: DiceExpression) -> Iterator[Fault]:
    ranged = [(r.low, r.high, r) for r in rows if r.low is not None and r.high is not None]
    # The row that reaches highest so far, if there is one yet.
    furthest: tuple[Row, ...] = ()
    reached = dice.lowest - 1
    for low, high, row in sorted(ranged, key=lambda each: each[:2]):
        if low < dice.lowest:
            yield Fault("outside", low, min(high, dice.lowest - 1), (row,))
        if reached + 1 < low and reached < dice.highest:
            yield Fault("gap", reached + 1, min(low - 1, dice.highest), (*furthest, row))
        elif furthest and low <= reached:
            yield Fault("overlap", low, min(high, reached), (*furthest, row))
        if high > dice.highest:
            yield Fault("outside", max(low, dice.highest + 1), high, (row,))
        if high > reached:
            furthest, reached = (row,), high
    if reached < dice.highest:
        yield Fault("gap", reached + 1, dice.highest, furthest)
