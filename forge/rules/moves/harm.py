"""Harm to a foe and from one, and initiative. Each harm marks progress by the foe's rank."""

from dataclasses import dataclass

from forge.rules.characters import Meter
from forge.rules.conditions import Now, Value, has
from forge.rules.moves.effects import Effect

HAS_A_POSITION = has(Now.HAS_A_POSITION)


@dataclass(frozen=True)
class Inflict(Effect):
    """The character's own harm, unless `harm` says how much, and then `extra`."""

    extra: int = 0
    harm: Value | None = None


@dataclass(frozen=True)
class MoreHarm(Effect):
    """An ability's "+1 harm", on the foe whom the move harms. None is a roll of the action die."""

    by: Value | None


@dataclass(frozen=True)
class YourHarm(Effect):
    """Among a clause's `at_once`: the harm of the roll that it joins, in place of the weapon's."""

    harm: Value


@dataclass(frozen=True)
class SufferByRank(Effect):
    """Lose as much as the foe's rank."""

    meter: Meter


@dataclass(frozen=True)
class MakeByRank(Effect):
    """Make a suffer move, with the track's rank as its loss."""

    move: str


@dataclass(frozen=True)
class Initiative(Effect):
    """Only for someone in a fight. An ally who is aided gains it too, but doesn't lose it."""

    has: bool


@dataclass(frozen=True)
class Remind(Effect):
    """Leave one of `forge.rules.reminders` on the sheet."""

    key: str
    # Barred for someone who has it already, or who is in no fight.
    once_a_fight: bool = False
