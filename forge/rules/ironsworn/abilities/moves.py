"""The moves that are printed on the cards. A miss that a card doesn't mention pays the price."""

from dataclasses import replace

from forge.rules.abilities.phrases import (
    choose_on,
    momentum_or,
    tick,
    untick,
)
from forge.rules.characters import Impact, Meter
from forge.rules.conditions import (
    HasAbility,
    Rolled,
)
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.alchemist import CREATE_ELIXIR
from forge.rules.ironsworn.abilities.common import (
    NO_SECOND,
    RITUAL_MOVES,
    SECOND,
    if_marked,
    inside,
)
from forge.rules.ironsworn.abilities.rituals import PELTS
from forge.rules.ironsworn.common import (
    JUST_PAY_THE_PRICE,
    PAY_THE_PRICE,
    WITH_A_BOND,
    endure_harm,
    endure_stress,
    lose_supply,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import (
    By,
    For,
    IfAble,
    Who,
)
from forge.rules.moves.offers import (
    MoveRules,
    Offers,
    choose,
    may,
    option,
    take,
)
from forge.rules.words import gettext_noop as _

_ACTIVE = tick("active")
_HEARTENED = IfAble(do.Recover(Meter.SPIRIT, 1))
_UNPREPARED = do.Mark(Impact.UNPREPARED, anyway=True)
_SCRAPE_BY = do.Recover(Meter.SUPPLY, 1, if_impaired=1)
_WARDS = tuple(option(box, tick(box)) for box in ("crossing", "harm", "trap"))
_LOOK = may(option("look", do.GoOn(keys.GATHER_INFORMATION)))
_SACRIFICE = choose(
    option("harm", endure_harm(2)),
    option("stress", endure_stress(2)),
    option("supply", lose_supply(2)),
)


def _results(strong: Offers, weak: Offers) -> MoveRules:
    return MoveRules(strong_hit=strong, weak_hit=weak, miss=JUST_PAY_THE_PRICE)


def _at_a_cost(cost: do.Effect, *effects: do.Effect) -> MoveRules:
    """A weak hit does the same as a strong one, and has a cost."""
    return _results(take(*effects), take(*effects, cost))


def _sets(control: str, strong: int, weak: int) -> MoveRules:
    return _results(take(do.SetControl(control, strong)), take(do.SetControl(control, weak)))


def _pelts(*cost: do.Effect) -> Offers:
    animals = [option(stat.value, do.SetControl(stat.value, 1), *cost) for stat in PELTS]
    beasts = [
        option(f"beast_{stat}", do.SetControl(stat.value, 2), *cost, label=_("A beast"))
        for stat in PELTS
    ]
    return choose_on(NO_SECOND, *animals) + choose_on(SECOND, *animals, *beasts)


_AWAKEN = (
    _ACTIVE,
    By(HasAbility(1), lambda stronger: do.SetControl("health", 6 if stronger else 3)),
)
_RITUALS = {
    "augur": _results(take(do.Momentum(2)), take(do.Momentum(1))),
    "awakening": _results(take(*_AWAKEN, untick("unruly")), take(*_AWAKEN, tick("unruly"))),
    "bind": _results(_pelts(), _pelts(endure_stress(2))),
    "communion": replace(_at_a_cost(endure_stress(1), _ACTIVE), bonuses=(WITH_A_BOND,)),
    "divination": _at_a_cost(do.Momentum(-2), _ACTIVE),
    "invoke": _at_a_cost(
        endure_stress(2), By(Rolled.ACTION_DIE, lambda face: do.StepControl("essence", face))
    ),
    "keen": _at_a_cost(endure_stress(2), _ACTIVE, if_marked(1, tick("boon"))),
    "leech": _at_a_cost(tick("thirst"), _ACTIVE),
    "lightbearer": _sets("light", 6, 3),
    "scry": _results(take(_ACTIVE, then=_LOOK), take(_ACTIVE, then=_SACRIFICE + _LOOK)),
    "shadow_walk": _at_a_cost(
        do.GoOn(keys.FACE_DANGER), do.Momentum(1), _ACTIVE, if_marked(1, tick("paths"))
    ),
    "sway": _at_a_cost(endure_stress(1), _ACTIVE),
    "talisman": _sets("charm", 2, 1),
    # Trying it anywhere else loses the old tether.
    "tether": replace(
        _at_a_cost(endure_stress(2), _ACTIVE),
        miss=take(untick("active"), PAY_THE_PRICE),
        bonuses=(WITH_A_BOND,),
    ),
    "totem": _at_a_cost(endure_stress(1), _ACTIVE),
    "visage": _at_a_cost(endure_harm(2), _ACTIVE),
    "ward": _results(choose(*_WARDS, count=2), choose(*_WARDS)),
}
_OTHERS = {
    "combat_talent/fletcher.2.craft_arrow": _results(
        take(tick("seeker"), tick("ravager")),
        choose(option("seeker", tick("seeker")), option("ravager", tick("ravager"))),
    ),
    "combat_talent/sunderer.2.carve_rune": _at_a_cost(endure_stress(2), tick("rune")),
    "path/alchemist.0.create_elixir": CREATE_ELIXIR,
    "path/dancer.2.commemorate": _results(
        take(do.Momentum(2, whole_crew=True), _HEARTENED, For(Who.ALLIES, _HEARTENED)),
        momentum_or(Meter.SPIRIT, 1, ()),
    ),
    "path/outcast.0.scrape_by": MoveRules(
        strong_hit=take(_SCRAPE_BY),
        weak_hit=choose(
            option("exchange", do.Momentum(-2), _SCRAPE_BY),
            option("none", _UNPREPARED, label=_("Go without")),
        ),
        miss=take(_UNPREPARED),
    ),
    "path/pretender.0.establish_false_identity": _sets("identity", 2, 1),
}
ON_CARDS = {
    **{inside(f"ritual/{card}.0.{RITUAL_MOVES[card]}"): rules for card, rules in _RITUALS.items()},
    **{inside(path): rules for path, rules in _OTHERS.items()},
}
