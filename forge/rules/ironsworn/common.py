"""Phrases that recur across Ironsworn's moves and cards."""

from dataclasses import replace

from forge.rules.characters import Meter
from forge.rules.conditions import Conditions, Value
from forge.rules.ironsworn import keys
from forge.rules.moves import effects as do
from forge.rules.moves import harm
from forge.rules.moves.bonds import MarkBond
from forge.rules.moves.initiative import settling_initiative
from forge.rules.moves.offers import (
    SHARED_BOND,
    SIZES,
    Asks,
    Bonus,
    MoveRules,
    Offer,
    Offers,
    Option,
    Pick,
    option,
    take,
)
from forge.rules.rolls import Outcome
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

PAY_THE_PRICE = do.Make(keys.PAY_THE_PRICE)
JUST_PAY_THE_PRICE = take(PAY_THE_PRICE)

TAKE_INITIATIVE = do.Position(in_control=True)
LOSE_INITIATIVE = do.Position(in_control=False)

WITH_A_BOND = Bonus(SHARED_BOND, _("You share a bond"), adds=1)


def swear(rank: Rank | None = None) -> do.GoOn:
    return do.GoOn(keys.SWEAR_AN_IRON_VOW, {"rank": rank.value} if rank else {})


def suffer(move: str, loss: int | None = None) -> do.Make:
    """From 1 to 5. With no loss, the player chooses its size, or the foe whose rank it is."""
    return do.Make(move, SIZES[loss] if loss else "")


def endure_harm(loss: int | None = None) -> do.Make:
    return suffer(keys.ENDURE_HARM, loss)


def endure_stress(loss: int | None = None) -> do.Make:
    return suffer(keys.ENDURE_STRESS, loss)


def lose_supply(loss: int = 1) -> do.Lose:
    return do.Lose(Meter.SUPPLY, loss)


def more_harm(by: Value | None, when: Conditions) -> Offers:
    """An ability's, which comes with the move's own harm. None is a roll of the action die."""
    return (Offer((option("take", harm.MoreHarm(by), pick=Pick.FIGHT),), when=when),)


def inflict(amount: Value | None, when: Conditions) -> Offers:
    """An ability's, on a move that has no harm of its own. None is the character's own harm."""
    return (Offer((option("take", harm.Inflict(harm=amount), pick=Pick.FIGHT),), when=when),)


def mark_a_bond(
    key: str, *effects: do.Effect, ticks: int = 1, label: str = "", then: Offers = ()
) -> Option:
    return option(key, MarkBond(ticks), *effects, label=label, asks=Asks.BOND, then=then)


def with_initiative(rules: MoveRules) -> MoveRules:
    strong, weak, miss = (
        settling_initiative(rules.on(outcome), outcome)
        for outcome in (Outcome.STRONG_HIT, Outcome.WEAK_HIT, Outcome.MISS)
    )
    return replace(rules, strong_hit=strong, weak_hit=weak, miss=miss)
