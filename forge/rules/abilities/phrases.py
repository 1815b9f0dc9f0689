"""Phrases that recur on the cards of every game."""

from dataclasses import replace
from typing import Any

from forge.rules.abilities.clauses import (
    Action,
    After,
    Amendment,
    Before,
    ByHand,
    CountAs,
    Declared,
    Opening,
    Printed,
    Reroll,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import (
    Condition,
    Conditions,
    Now,
    OnCard,
    Rolled,
    RolledWith,
    Value,
    at_least,
    below,
    equal,
    has,
    lacks,
)
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import Dedicate
from forge.rules.moves.offers import Fact, Offer, Offers, Option, Pick, option
from forge.rules.rolls import Outcome
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

STORY: Declared = ()

HIT = has(Rolled.RESULT, _("on a hit"))
STRONG = equal(Rolled.RESULT, 2, _("on a strong hit"))
WEAK = equal(Rolled.RESULT, 1, _("on a weak hit"))
MISS = lacks(Rolled.RESULT, _("on a miss"))
NOT_STRONG = below(Rolled.RESULT, 2, _("on a weak hit or a miss"))
MATCH = has(Rolled.MATCH, _("with a match"))
NO_MATCH = lacks(Rolled.MATCH)
STRONG_MATCH = STRONG + MATCH
BURNED = has(Rolled.BURNED, _("after a burn"))
IN_A_FIGHT = has(Now.IN_A_FIGHT, _("in a fight"))
DEDICATED = has(Now.DEDICATED)
AT_MAX_MOMENTUM = lacks(Now.MOMENTUM_BELOW_MAX, _("with momentum at its max"))
DANGEROUS = at_least(Now.RANK, Rank.DANGEROUS, _("if it is dangerous or harder"))
FORMIDABLE = at_least(Now.RANK, Rank.FORMIDABLE, _("if it is formidable or harder"))
EXTREME = at_least(Now.RANK, Rank.EXTREME, _("if it is extreme or epic"))

HEALTH = OnCard("health")

WEAK_IS_STRONG = (CountAs(Outcome.WEAK_HIT, Outcome.STRONG_HIT),)
WEAK_IS_MISS = (CountAs(Outcome.WEAK_HIT, Outcome.MISS),)


def before(moves: str, *gives: Offers, reroll: Reroll | None = None, **more: Any) -> Before:
    """`moves` has spaces between. `reroll` is one that it unlocks, with no strings."""
    if reroll:
        more["unlocks"] = (then(reroll=reroll), *more.get("unlocks", ()))
    return Before(moves=frozenset(moves.split()), gives=sum(gives, ()), **more)


def after(moves: str, *gives: Offers, **more: Any) -> After:
    return After(moves=frozenset(moves.split()), gives=sum(gives, ()), **more)


def then(*gives: Offers, key: str = "again", **more: Any) -> After:
    """What a clause that was chosen before the roll allows after it."""
    return after("", *gives, key=key, **more)


def one_of(*clauses: Before) -> Declared:
    return tuple(replace(clause, choose_one=True) for clause in clauses)


def action(*options: Option, moves: str = "", key: str = "button", **more: Any) -> Action:
    return Action(key=key, offers=(Offer(options),), moves=frozenset(moves.split()), **more)


def button(*effects: do.Effect, label: str = "", pick: Pick | None = None, **more: Any) -> Action:
    return action(option("take", *effects, label=label, pick=pick), **more)


def opening(moves: str, *offers: Offers, **more: Any) -> Opening:
    return Opening(moves=frozenset(moves.split()), offers=sum(offers, ()), **more)


def printed(moves: str = "") -> Printed:
    return Printed(moves=frozenset(moves.split()))


def by_hand(moves: str = "") -> ByHand:
    return ByHand(moves=frozenset(moves.split()))


def on(when: Conditions, *effects: do.Effect, pick: Pick | None = None) -> Offers:
    """It comes with the move's outcome."""
    return (Offer((option("take", *effects, pick=pick),), when=when),)


def choose_on(when: Conditions, *options: Option) -> Offers:
    return (Offer(options, when=when),)


def may_on(when: tuple[Fact | Condition, ...], *options: Option) -> Offers:
    return (Offer(options, when=when, optional=True),)


def instead_on(when: Conditions, *options: Option) -> Offers:
    """In place of what the move itself offers."""
    return (Offer(options, when=when, optional=True, instead=True),)


def only_this_on(when: Conditions, *effects: do.Effect) -> Offers:
    """The move's own offers are not to be had."""
    return (Offer((option("take", *effects),), when=when, instead=True),)


def tick(box: str) -> do.Effect:
    return do.Switch(box, anyway=True)


def untick(box: str) -> do.Effect:
    return do.Switch(box, on=False, anyway=True)


def ticked(box: str) -> Conditions:
    return has(OnCard(box))


def unticked(box: str) -> Conditions:
    return lacks(OnCard(box))


def rolled_with(stat: Stat | Meter) -> Conditions:
    return has(RolledWith(stat), _("with the stat that its card names"))


def momentum(by: int, when: Conditions = HIT) -> Offers:
    return on(when, do.Momentum(by))


def momentum_or(meter: Meter, by: int, when: Conditions = HIT) -> Offers:
    return choose_on(
        when, option("momentum", do.Momentum(by)), option(meter.value, do.Recover(meter, by))
    )


def ticks(legacy: Legacy, count: int, when: Conditions = STRONG_MATCH) -> Offers:
    return on(when, do.MarkLegacy(legacy, count))


def progress(when: Conditions = HIT, pick: Pick = Pick.FIGHT, times: int = 1) -> Offers:
    return on(when, do.Progress(times), pick=pick)


def die_below(value: Value) -> Conditions:
    words = _("if it is below your spirit") if value is Meter.SPIRIT else _("if it is low enough")
    return has(Rolled.ACTION_DIE) + below(Rolled.ACTION_DIE, value, words)


def reroll_if_below(moves: str, value: Value, *gives: Offers, **more: Any) -> After:
    return after(moves, *gives, reroll=Reroll.ACTION_DIE, when=die_below(value), **more)


def plus_one(moves: str, *gives: Offers, **more: Any) -> Before:
    """The commonest of all: one to add, and a point of momentum for a hit."""
    return before(moves, momentum(1), *gives, adds=1, **more)


def amend(move: str, key: str, *effects: do.Effect, **more: Any) -> Amendment:
    return Amendment(moves=frozenset({move}), key=key, effects=effects, **more)


def repairs(key: str, when: Conditions, *effects: do.Effect) -> Amendment:
    """One more thing that repair points can be spent on."""
    return amend("repair", key, *effects, beside="integrity", when=when, even_broken=True)


def swear(*gives: Offers, at_once: tuple[do.Effect, ...] = (), **more: Any) -> Before:
    """A vow that the card will know again."""
    return before("swear_an_iron_vow", *gives, at_once=(Dedicate(), *at_once), **more)
