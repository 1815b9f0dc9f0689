"""What only abilities do. They act on their own card, unless an asset is picked."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from forge.rules.characters import HIGHEST_STAT, Stat
from forge.rules.conditions import Conditions, Value
from forge.rules.moves.effects import Effect
from forge.rules.moves.offers import Pick
from forge.rules.tracks import Rank

# Another effect: by an amount, on a condition, or on something else.


class Who(Enum):
    CREW = auto()
    ALLIES = auto()
    AIDED = auto()
    # Not people: each open objective of the fight.
    OBJECTIVES = auto()


@dataclass(frozen=True)
class By(Effect):
    """An effect whose size is read when it is taken. `make` gives None for nothing to do."""

    value: Value
    make: Callable[[int], Effect | None]


@dataclass(frozen=True)
class If(Effect):
    """Decided after the effects before it have been applied."""

    when: Conditions
    effect: Effect


@dataclass(frozen=True)
class IfAble(Effect):
    """Left out where it is barred, so that it bars nothing else."""

    effect: Effect


@dataclass(frozen=True)
class For(Effect):
    who: Who
    effect: Effect


@dataclass(frozen=True)
class ForHolder(Effect):
    """On an ally's roll: for the one whose card it is."""

    effect: Effect


@dataclass(frozen=True)
class Each(Effect):
    """On all that could be picked, but for those on whom it is barred."""

    pick: Pick
    effect: Effect


@dataclass(frozen=True)
class OnTheShip(Effect):
    """On the vehicle that the module is fitted to."""

    effect: Effect


@dataclass(frozen=True)
class OnOtherCard(Effect):
    """On another asset of the character's, named by the last word of its id."""

    name: str
    effect: Effect


# Dice and prompts.


@dataclass(frozen=True)
class RollDie(Effect):
    """An action die by itself."""

    at_most: Value
    then: Effect | None = None
    otherwise: Effect | None = None


@dataclass(frozen=True)
class RollOwnDie(Effect):
    """Roll a die with as many sides as this box of the card can count, and keep it there."""

    key: str


@dataclass(frozen=True)
class RollStat(Effect):
    """The action roll of a button that has `results`."""

    stat: Stat


@dataclass(frozen=True)
class AnyTable(Effect):
    """The oracle dice choose among these, evenly, and that one is rolled."""

    keys: tuple[str, ...]


@dataclass(frozen=True)
class Prompt(Effect):
    """Put one of the card's own `Action`s into the story, to wait for a choice."""

    position: int
    key: str


# The card, its ship and its tracks.


@dataclass(frozen=True)
class Select(Effect):
    """One of the choices in a list on the card."""

    key: str
    choice: str


@dataclass(frozen=True)
class MarkAbility(Effect):
    position: int


@dataclass(frozen=True)
class Exchange(Effect):
    """Discard the asset, for the price of another with as many abilities."""

    # The ability that allows it, which counts among them.
    position: int


@dataclass(frozen=True)
class TakeBackDamage(Effect):
    """The module's ship never suffered it. `spill_in` notes how much came out of momentum."""

    damage: int
    spill_in: str


@dataclass(frozen=True)
class Dedicate(Effect):
    """The asset remembers this track as the one that its other clauses are about."""


@dataclass(frozen=True)
class CapRank(Effect):
    rank: Rank


@dataclass(frozen=True)
class Enlist(Effect):
    """The connection joins the crew as a specialist, and helps every ally."""


@dataclass(frozen=True)
class PutOutOfAction(Effect):
    """A specialist, who gives no help until restored."""

    out: bool = True


# The character and the crew.


@dataclass(frozen=True)
class ResetMomentum(Effect):
    pass


@dataclass(frozen=True)
class RaiseLimits(Effect):
    """For good: momentum's reset, and its max if that has been lowered."""


@dataclass(frozen=True)
class RaiseStat(Effect):
    stat: Stat


@dataclass(frozen=True)
class ChangeStat(Effect):
    """A gain stops at `most`."""

    stat: Stat
    by: int
    most: int = HIGHEST_STAT


@dataclass(frozen=True)
class FirstAid(Effect):
    """Health for each ally and living companion who has any."""

    by: int


@dataclass(frozen=True)
class NoteMeters(Effect):
    """Write the crew's meters on the card."""


@dataclass(frozen=True)
class RestoreMeters(Effect):
    """Put them back as they were noted, apart from spirit."""


@dataclass(frozen=True)
class MarkBondAgain(Effect):
    """A second tick for the bond that the move has just marked."""


@dataclass(frozen=True)
class TakeExperience(Effect):
    amount: int


@dataclass(frozen=True)
class SpendExperience(Effect):
    cost: int


@dataclass(frozen=True)
class Credit(Effect):
    """Experience to spend there and then, which is how a card makes an asset cheap or free."""

    assets: int = 0
    upgrades: int = 0
    kinds: tuple[str, ...] = ()
