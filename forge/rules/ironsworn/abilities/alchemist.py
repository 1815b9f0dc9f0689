"""Alchemist, whose card remembers each dose, and each elixir that is at work."""

from typing import Any

from forge.rules.abilities.clauses import ANY_ACTION, Box, Declared, Event, Trigger
from forge.rules.abilities.phrases import (
    HIT,
    before,
    on,
    plus_one,
    printed,
    rolled_with,
    tick,
    ticked,
    untick,
)
from forge.rules.characters import Stat
from forge.rules.conditions import Conditions, Now, has, lacks
from forge.rules.ironsworn.abilities.common import (
    ALLYS_CARD,
    CHANGES_THE_OTHERS,
    NO_SECOND,
    OWN_CARD,
    SECOND,
    Cards,
)
from forge.rules.ironsworn.common import PAY_THE_PRICE, lose_supply
from forge.rules.moves import effects as do
from forge.rules.moves.offers import (
    UNLISTED,
    MoveRules,
    Offer,
    Offers,
    Option,
    option,
    take,
)
from forge.rules.words import gettext_noop as _

# In the order of the move's approaches.
_ELIXIRS = {
    Stat.EDGE: _("elixir of edge"),
    Stat.HEART: _("elixir of heart"),
    Stat.IRON: _("elixir of iron"),
    Stat.SHADOW: _("elixir of shadow"),
    Stat.WITS: _("elixir of wits"),
}
_IN_AN_ALLY = {
    Stat.EDGE: _("an ally’s elixir of edge"),
    Stat.HEART: _("an ally’s elixir of heart"),
    Stat.IRON: _("an ally’s elixir of iron"),
    Stat.SHADOW: _("an ally’s elixir of shadow"),
    Stat.WITS: _("an ally’s elixir of wits"),
}
_DOSES: dict[tuple[Stat, ...], str] = {
    (Stat.EDGE,): _("dose of edge"),
    (Stat.HEART,): _("dose of heart"),
    (Stat.IRON,): _("dose of iron"),
    (Stat.SHADOW,): _("dose of shadow"),
    (Stat.WITS,): _("dose of wits"),
    (Stat.EDGE, Stat.HEART): _("dose of edge and heart"),
    (Stat.EDGE, Stat.IRON): _("dose of edge and iron"),
    (Stat.EDGE, Stat.SHADOW): _("dose of edge and shadow"),
    (Stat.EDGE, Stat.WITS): _("dose of edge and wits"),
    (Stat.HEART, Stat.IRON): _("dose of heart and iron"),
    (Stat.HEART, Stat.SHADOW): _("dose of heart and shadow"),
    (Stat.HEART, Stat.WITS): _("dose of heart and wits"),
    (Stat.IRON, Stat.SHADOW): _("dose of iron and shadow"),
    (Stat.IRON, Stat.WITS): _("dose of iron and wits"),
    (Stat.SHADOW, Stat.WITS): _("dose of shadow and wits"),
}


def _box_of(dose: tuple[Stat, ...]) -> str:
    return "_".join(("dose", *dose))


def _drinking(dose: tuple[Stat, ...]) -> Declared:
    box = _box_of(dose)
    return (
        Box(key=box, label=_DOSES[dose], high=9, hidden_while_empty=True),
        before(
            "face_danger",
            on(HIT + OWN_CARD, *(tick(stat.value) for stat in dose)),
            on(HIT + ALLYS_CARD, *(tick(f"ally_{stat}") for stat in dose)),
            key=box,
            label=_("Drink"),
            rolls=(Stat.IRON,),
            when=ticked(box),
            at_once=(do.StepControl(box, -1),),
            for_allies=True,
        ),
    )


def _at_work(stat: Stat, box: str, label: str, whose: Conditions) -> Declared:
    """It wears off as a meter falls too low or, if one was so already, at the next roll."""
    usual: dict[str, Any] = {"unasked": True, "for_allies": True}
    drunk = ticked(box) + whose
    return (
        Box(key=box, label=label, hidden_while_empty=True),
        before(
            ANY_ACTION,
            key=box,
            adds=1,
            when=drunk + has(Now.LOWEST_METER) + rolled_with(stat),
            **usual,
        ),
        before(
            ANY_ACTION,
            key=f"{box}_over",
            label=_("It has worn off"),
            when=drunk + lacks(Now.LOWEST_METER),
            at_once=(untick(box),),
            **usual,
        ),
        Trigger(
            key=f"{box}_ends",
            event=Event.RAN_LOW,
            effects=(untick(box),),
            when=drunk,
            for_allies=True,
        ),
    )


def _brewed(supply: int) -> Offers:
    """Rolled with something that the move doesn't list, it may be any of them."""

    def brew(dose: tuple[Stat, ...], count: int) -> Option:
        return option(_box_of(dose), do.StepControl(_box_of(dose), count), lose_supply(supply))

    offers: list[Offer] = []
    for approach, stats in (*enumerate({stat} for stat in _ELIXIRS), (UNLISTED, set(Stat))):
        doses = [dose for dose in _DOSES if stats.intersection(dose)]
        single = tuple(brew(dose, 1) for dose in doses if len(dose) == 1)
        double = tuple(brew(dose, 2 if len(dose) == 1 else 1) for dose in doses)
        offers.append(Offer(single, when=NO_SECOND, approaches=(approach,)))
        offers.append(Offer(double, when=SECOND, approaches=(approach,)))
    return tuple(offers)


CREATE_ELIXIR = MoveRules(
    strong_hit=_brewed(1), weak_hit=_brewed(2), miss=take(lose_supply(), PAY_THE_PRICE)
)

_FIRST = (
    *map(_drinking, _DOSES),
    *(_at_work(stat, stat.value, label, OWN_CARD) for stat, label in _ELIXIRS.items()),
    *(_at_work(stat, f"ally_{stat}", label, ALLYS_CARD) for stat, label in _IN_AN_ALLY.items()),
)
CARDS: Cards = {
    "alchemist": (
        (printed(), *(clause for clauses in _FIRST for clause in clauses)),
        CHANGES_THE_OTHERS,
        (plus_one("create_elixir", unasked=True),),
    )
}
