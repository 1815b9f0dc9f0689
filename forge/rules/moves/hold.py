"""A ship's hold: a second supply, on its card, for what the whole ship needs.

Any button that gains or spends supply is offered for the hold too, to a crew that has one. So a
move or an ability names these effects only where the hold alone will do.
"""

from dataclasses import dataclass, replace

from forge.rules.assets import HOLD
from forge.rules.characters import Meter
from forge.rules.conditions import OnShip
from forge.rules.moves.effects import Effect, Lose, Make, Recover
from forge.rules.moves.offers import LOSS_SIZES, Fact, Offer, Option

# To roll, or to test: `rolls=(IN_THE_HOLD,)`, `lacks(IN_THE_HOLD)`. With no hold, it reads as 0.
IN_THE_HOLD = OnShip(HOLD)


@dataclass(frozen=True)
class RaiseHold(Effect):
    """With `if_unequipped`, that impact is cleared, and that much is taken instead."""

    by: int
    if_unequipped: int | None = None


@dataclass(frozen=True)
class LoseHold(Effect):
    """Running out marks unequipped. After that, a loss falls on something else."""

    by: int


@dataclass(frozen=True)
class MakeFromHold(Effect):
    """Make the move that loses supply, and take its loss from the hold."""

    loss: int


def sacrifice_hold(loss: int) -> Effect:
    return MakeFromHold(loss)


def for_the_hold(option: Option, offer: Offer, lose_supply: str) -> Option | None:
    """The same option with the hold in place of supply, unless its offer already names the hold."""
    effects = tuple(from_the_hold(effect, lose_supply) for effect in option.effects)
    if effects == option.effects or any(map(_names_the_hold, offer.options)):
        return None
    barred_by = Fact.EMPTY_HOLD if option.barred_by is Fact.NO_SUPPLY else option.barred_by
    return replace(option, effects=effects, barred_by=barred_by)


def from_the_hold(effect: Effect, lose_supply: str) -> Effect:
    match effect:
        case Recover(Meter.SUPPLY, by, if_impaired):
            return RaiseHold(by, if_impaired)
        case Lose(Meter.SUPPLY, by):
            return LoseHold(by)
        case Make(move, size) if size in LOSS_SIZES and move == lose_supply:
            return MakeFromHold(LOSS_SIZES[size])
    return effect


def _names_the_hold(option: Option) -> bool:
    return any(isinstance(one, RaiseHold | LoseHold | MakeFromHold) for one in option.effects)
