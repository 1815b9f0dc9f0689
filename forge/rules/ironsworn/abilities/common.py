"""Phrases that recur on Ironsworn's cards."""

from typing import Any

from forge.rules import reminders
from forge.rules.abilities.clauses import Action, Before, Box, Declared, Reroll, Standing
from forge.rules.abilities.phrases import (
    DANGEROUS,
    DEDICATED,
    HIT,
    STRONG,
    WEAK,
    action,
    after,
    before,
    on,
    swear,
    ticked,
    untick,
)
from forge.rules.conditions import (
    Conditions,
    HasAbility,
    HolderTook,
    IsHolder,
    Now,
    Reminded,
    Rolled,
    Took,
    equal,
    has,
    lacks,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import By, TakeExperience
from forge.rules.moves.harm import MoreHarm
from forge.rules.moves.offers import Offers, Option, Pick
from forge.rules.words import gettext_noop as _

Cards = dict[str, tuple[Declared, ...]]

ATTACKS = "strike clash"
# The move that is printed on each ritual's card.
RITUAL_MOVES = {
    "augur": "augur",
    "awakening": "awaken_simulacrum",
    "bind": "bind",
    "communion": "commune",
    "divination": "cast_runes",
    "invoke": "invoke",
    "keen": "keen",
    "leech": "draw_blood_rune",
    "lightbearer": "capture_light",
    "scry": "scry",
    "shadow_walk": "shadow_walk",
    "sway": "sway",
    "talisman": "fashion_talisman",
    "tether": "tether",
    "totem": "focus_totem",
    "visage": "paint_visage",
    "ward": "ward",
}
RITUALS = " ".join(RITUAL_MOVES.values())

# The card's other abilities ask whether it is marked.
CHANGES_THE_OTHERS: Declared = (Standing(),)

NEVER = has(0)
ON_A_ONE = equal(Rolled.ACTION_DIE, 1, _("on a 1"))
SECOND, NO_SECOND = has(HasAbility(1)), lacks(HasAbility(1))
OWN_CARD, ALLYS_CARD = has(Now.OWN_CARD), lacks(Now.OWN_CARD)
TURNING_THE_TIDE = has(Reminded(reminders.RISKING_ALL), _("as you turn the tide"))
RELAXED = has(Took(("relax",)), _("if you relax"))
FOCUSED = has(Took(("focus",)), _("if you focus"))
PARTOOK = has(Took(("partake",)), _("if you partake"))
HOLDER, NOT_HOLDER = has(IsHolder()), lacks(IsHolder())
HOLDER_RELAXED, HOLDER_PARTOOK = has(HolderTook("relax")), has(HolderTook("partake"))
BOND_MARKED = has(Took(("take", "done")))


def inside(path: str) -> str:
    """The id of a move that is printed on a card."""
    return f"asset.ability.move:classic/{path}"


def harm(by: int | None, when: Conditions = HIT, *also: do.Effect) -> Offers:
    return on(when, MoreHarm(by), *also, pick=Pick.FIGHT)


def fulfil(*gives: Offers, **more: Any) -> Before:
    """It joins a dedicated vow's roll by itself, and any other's if the player says so."""
    return before("fulfill_your_vow", *gives, key="fulfill", unasked=DEDICATED, **more)


def more_experience(amount: int) -> Before:
    """A weak hit on a troublesome vow marks none, and so earns no more."""
    return fulfil(on(STRONG, TakeExperience(amount)), on(WEAK + DANGEROUS, TakeExperience(amount)))


def calling(**more: Any) -> Declared:
    """A kind of vow that is sworn with a reroll, and is worth a point more."""
    return swear(reroll=Reroll.ANY, **more), more_experience(1)


def discount(kind: str, label: str) -> Declared:
    """For one new asset of that kind at a time, and then for its abilities."""
    return Box(key="new", label=label), Standing(discounts_kind=kind, box="new")


def one_reroll(moves: str, box: str, label: str, **more: Any) -> Declared:
    """Kept in a box until it is used."""
    used = (untick(box),)
    return (
        Box(key=box, label=label),
        after(moves, key=box, reroll=Reroll.ANY, when=ticked(box), at_once=used, **more),
    )


def prompt(key: str, *options: Option, **more: Any) -> Action:
    """A choice that is never on the card, and that `Prompt` puts into the story."""
    return action(*options, key=key, when=NEVER, **more)


def if_marked(position: int, effect: do.Effect) -> do.Effect:
    return By(HasAbility(position), lambda marked: effect if marked else None)
