"""The flagship, and support vehicles."""

from forge.rules.abilities.clauses import ANY_ACTION, Once, Reroll, used_box
from forge.rules.abilities.phrases import (
    MISS,
    STORY,
    STRONG,
    WEAK,
    after,
    before,
    button,
    choose_on,
    momentum,
    momentum_or,
    only_this_on,
    plus_one,
    tick,
    ticks,
    unticked,
)
from forge.rules.characters import Meter
from forge.rules.conditions import OnCard
from forge.rules.isles.abilities.common import Cards, fix, gain_momentum, starforged
from forge.rules.moves import effects as do
from forge.rules.moves.combat import BAD_SPOT, IN_CONTROL
from forge.rules.moves.common import PAY_THE_PRICE
from forge.rules.moves.offers import Offer, Pick, option
from forge.rules.starforged.abilities.common import DISCOVERIES
from forge.rules.words import gettext_noop as _

_INTEGRITY = OnCard("integrity")
# Clash's own hits, with one mark fewer.
_LIGHT_CANNONS = (
    Offer((option("take", do.Progress(), IN_CONTROL, pick=Pick.FIGHT),), when=STRONG, instead=True),
    *only_this_on(WEAK, BAD_SPOT, PAY_THE_PRICE),
)

COMMAND: Cards = {
    "flagship": (
        STORY,
        starforged("command_vehicle/starship")[1],
        (
            button(
                do.Momentum(1, whole_crew=True),
                tick(used_box(2)),
                label=_("Hoist the colors"),
                when=unticked(used_box(2)),
                once=Once.SITUATION,
            ),
        ),
    ),
}

SUPPORT: Cards = {
    "captains_boat": (
        (plus_one(ANY_ACTION),),
        (before("clash", _LIGHT_CANNONS, momentum(1), adds=_INTEGRITY),),
        (before("secure_an_advantage", momentum_or(Meter.SPIRIT, 1), rolls=(_INTEGRITY,)),),
    ),
    "diving_bell": (
        (button(do.Momentum(1), label=_("Leave it, or return")),),
        (
            before("face_danger", rolls=(_INTEGRITY,), adds=1),
            before(
                "withstand_damage",
                choose_on(
                    STRONG, gain_momentum(1), option("integrity", do.StepControl("integrity", 1))
                ),
                key="pressure",
            ),
        ),
        (before("explore_a_waypoint", adds=1),),
    ),
    "flying_machine": (
        (plus_one(ANY_ACTION, label=_("Scouting")),),
        starforged("support_vehicle/hoverbike")[1],
        (before("set_a_course", ticks(DISCOVERIES, 1), adds=1),),
    ),
    "longboat": (
        (before("resupply", momentum_or(Meter.SUPPLY, 1), rolls=(_INTEGRITY,)),),
        (after("withstand_damage", when=MISS, reroll=Reroll.ANY), fix("battered", 1)),
        (plus_one("face_danger gain_ground"),),
    ),
}
