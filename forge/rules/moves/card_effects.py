"""More effects that only cards have."""

from dataclasses import dataclass

from forge.rules.characters import HIGHEST_STAT, Stat
from forge.rules.moves.effects import Effect


@dataclass(frozen=True)
class TakeExperience(Effect):
    amount: int


@dataclass(frozen=True)
class ChangeStat(Effect):
    """A gain stops at `most`."""

    stat: Stat
    by: int
    most: int = HIGHEST_STAT


@dataclass(frozen=True)
class MarkBondAgain(Effect):
    """A second tick for the bond that the move has just marked."""


@dataclass(frozen=True)
class Prompt(Effect):
    """Put one of the card's own `Action`s into the story, to wait for a choice."""

    position: int
    key: str


@dataclass(frozen=True)
class IfAble(Effect):
    """Left out where it is barred, so that it bars nothing else."""

    effect: Effect


@dataclass(frozen=True)
class ForHolder(Effect):
    """On an ally's roll: for the one whose card it is."""

    effect: Effect


@dataclass(frozen=True)
class OnOtherCard(Effect):
    """On another asset of the character's, named by the last word of its id."""

    name: str
    effect: Effect
