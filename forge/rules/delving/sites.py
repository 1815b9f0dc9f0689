"""A site: where a d100 falls among its cards and its denizens."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from forge.rules.delving import keys
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

C = TypeVar("C")
# As a card holds it: {"low", "high", "text", "suggestions"}.
Row = Mapping[str, Any]


@dataclass(frozen=True)
class Slot:
    low: int
    high: int
    frequency: str

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


DENIZEN_SLOTS = (
    Slot(1, 27, _("Very common")),
    *(Slot(low, low + 13, _("Common")) for low in (28, 42, 56)),
    *(Slot(low, low + 5, _("Uncommon")) for low in (70, 76, 82, 88)),
    *(Slot(low, low + 1, _("Rare")) for low in (94, 96, 98)),
    Slot(100, 100, _("Unforeseen")),
)
# The highest roll that gives each rank.
RANK_ROLLS = dict(zip(Rank, (20, 55, 80, 93, 100), strict=True))


def slot_at(roll: int) -> int:
    """Its place among the twelve. A roll beyond the die finds the nearest."""
    return sum(slot.low <= roll for slot in DENIZEN_SLOTS[1:])


def rank_at(roll: int) -> Rank:
    return next(rank for rank, highest in RANK_ROLLS.items() if roll <= highest)


def row_at(roll: int, cards: Iterable[tuple[C, Iterable[Row]]]) -> tuple[C, Row] | None:
    """The theme and the domain are read at the same roll, and each covers its own part of it."""
    rows = ((card, row) for card, rows in cards for row in rows)
    return next(((card, row) for card, row in rows if row["low"] <= roll <= row["high"]), None)


def card_changed_by(row: Row) -> str:
    """Whether a feature leads into a new "theme" or a new "domain". Most do neither."""
    kinds = (kind for kind, table in keys.CARD_TABLES.items() if table in row["suggestions"])
    return next(kinds, "")
