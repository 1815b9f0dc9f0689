"""Phrases that recur on the cards of Sundered Isles."""

from typing import Any

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Amendment,
    Before,
    Box,
    Declared,
    Opening,
    Reroll,
)
from forge.rules.abilities.phrases import (
    MATCH,
    MISS,
    STRONG,
    STRONG_MATCH,
    WEAK,
    amend,
    before,
    instead_on,
    momentum,
    opening,
    ticked,
    untick,
)
from forge.rules.assets import BROKEN
from forge.rules.characters import Meter
from forge.rules.conditions import (
    Conditions,
    LastRoll,
    Now,
    OnShip,
    Rolled,
    Took,
    equal,
    has,
    lacks,
)
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By, Each
from forge.rules.moves.offers import Offer, Offers, Option, Pick, choose, option
from forge.rules.starforged.abilities import ABILITIES as STARFORGED_CARDS
from forge.rules.words import gettext_noop as _

Cards = dict[str, tuple[Declared, ...]]

ANY_ROLL = f"{ANY_ACTION} {ANY_PROGRESS}"
SHIP_INTEGRITY = OnShip("integrity")
MISS_MATCH = MISS + MATCH
MISSED_LAST = lacks(LastRoll(Rolled.RESULT))
A_ONE = equal(Rolled.ACTION_DIE, 1, _("on a 1"))
AND_ANOTHER = momentum(1, STRONG_MATCH)
# Until then, an ability can still take the place of Withstand Damage's result.
DAMAGE_UNSETTLED = lacks(Took(("recover", "momentum", "exchange", "press_on", "more")))
KEEP_MOMENTUM = By(Now.MOMENTUM_LOST_TO_BURN, do.Momentum)
RECOVER_MOVES = tuple(
    option(move.rpartition("/")[2], do.AutomaticHit(move))
    for move in (keys.HEAL, keys.HEARTEN, keys.REPAIR, keys.RESUPPLY)
)
ONE_MORE_RECOVERY = option("extra", label=_("One more recovery"), then=choose(*RECOVER_MOVES))


def inside(path: str) -> str:
    """The id of a move that is printed on a card."""
    return f"asset.ability.move:sundered_isles/{path}"


def for_all(effect: do.Effect) -> do.Effect:
    return Each(Pick.ANY_OF_THE_CREW, effect)


def each_chooses(*options: Option, count: int = 1, when: Conditions = ()) -> Offers:
    return (Offer(options, choose=count, each_ally=True, when=when),)


def gain(meter: Meter, by: int) -> Option:
    return option(meter.value, do.Recover(meter, by))


def gain_momentum(by: int) -> Option:
    return option("momentum", do.Momentum(by))


def mark_ticks(legacy: Legacy, count: int) -> Option:
    return option(legacy.value, do.MarkLegacy(legacy, count))


def in_place_of_a_choice(when: Conditions, one: Option) -> Offers:
    """For a move that gives two choices on a strong hit, and one on a weak hit."""
    return tuple(
        Offer((one,), choose=count, optional=True, repeats=True, forgoes=True, when=result + when)
        for result, count in ((STRONG, 2), (WEAK, 1))
    )


def as_the_price(when: Conditions, *options: Option) -> Opening:
    return opening("pay_the_price", instead_on(when, *options), key="price")


def always(moves: str, *gives: Offers, **more: Any) -> Before:
    """It joins by itself, even when the character is not aboard."""
    return before(moves, *gives, unasked=has(1), **more)


def fix(box: str, points: int, *also: do.Effect) -> Amendment:
    """The card's own price for clearing broken or battered."""
    mended = (do.Switch(box, on=False), do.Points(-points), *also)
    return amend("repair", "module" if box == BROKEN else box, *mended, even_broken=True)


def next_reroll(box: str, label: str, moves: str) -> Declared:
    """A reroll that was earned earlier, for the first such move."""
    used = before(
        moves, key=box, label=label, reroll=Reroll.ANY, when=ticked(box), at_once=(untick(box),)
    )
    return Box(key=box, label=label), used


def starforged(path: str) -> tuple[Declared, ...]:
    """For an ability that is the same on one of its cards."""
    return STARFORGED_CARDS[f"asset:starforged/{path}"]
