"""Effects that reach past an ability's own card, or that write on it or roll for it."""

from dataclasses import dataclass

from forge.rules.characters import Stat
from forge.rules.moves.effects import Effect
from forge.rules.moves.offers import Pick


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
class TakeBackDamage(Effect):
    """The module's ship never suffered it. `spill_in` notes how much came out of momentum."""

    damage: int
    spill_in: str


@dataclass(frozen=True)
class Select(Effect):
    """One of the choices in a list on the card."""

    key: str
    choice: str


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
class SpendExperience(Effect):
    cost: int


@dataclass(frozen=True)
class Credit(Effect):
    """Experience to spend there and then, which is how a card makes an asset cheap or free."""

    assets: int = 0
    upgrades: int = 0
    kinds: tuple[str, ...] = ()


@dataclass(frozen=True)
class RaiseLimits(Effect):
    """For good: momentum's reset, and its max if that has been lowered."""


@dataclass(frozen=True)
class Enlist(Effect):
    """The connection joins the crew as a specialist, and helps every ally."""


@dataclass(frozen=True)
class PutOutOfAction(Effect):
    """A specialist, who gives no help until restored."""

    out: bool = True
