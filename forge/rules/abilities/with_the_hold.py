"""An ability that rolls or spends supply may draw on the ship's hold in its place."""

from dataclasses import replace
from typing import TypeVar

from forge.rules.abilities.clauses import Before, Clause, Declared, Use
from forge.rules.characters import Meter
from forge.rules.moves.hold import IN_THE_HOLD, from_the_hold

C = TypeVar("C", bound=Clause)


def with_the_hold(clause: C, ability: Declared, lose_supply: str) -> C | None:
    """The same clause for the hold, unless it needs no supply or its ability names the hold."""
    if not isinstance(clause, Use):
        return None
    price = tuple(from_the_hold(effect, lose_supply) for effect in clause.at_once)
    rolls = (IN_THE_HOLD,) if Meter.SUPPLY in clause.rolls else clause.rolls
    if (price, rolls) == (clause.at_once, clause.rolls):
        return None
    if any(isinstance(one, Use) and IN_THE_HOLD in one.rolls for one in ability):
        return None
    other = replace(clause, at_once=price, rolls=rolls)
    return replace(other, unasked=False) if isinstance(other, Before) else other


def as_one_of_two(clause: C) -> C:
    """Two boxes could both be ticked. What rolls a value of its own is a button already."""
    if isinstance(clause, Before) and not clause.rolls:
        return replace(clause, choose_one=True)
    return clause
