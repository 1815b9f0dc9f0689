"""Named bonds, on a character's own bonds track."""

from dataclasses import dataclass

from forge.rules.moves.effects import Effect


@dataclass(frozen=True)
class MarkBond(Effect):
    """With the name that the player wrote (`Asks.BOND`), or else the name on the ability's card."""

    ticks: int = 1


@dataclass(frozen=True)
class ClearBond(Effect):
    """The one picked (`Pick.BOND`)."""


@dataclass(frozen=True)
class HaveABond(Effect):
    """Does nothing, and is barred for a character with no bond."""
