"""The ship's hull, rigging and ornaments."""

from forge.rules.abilities.clauses import ANY_ACTION, Box, Grant, Once, Reroll, Standing
from forge.rules.abilities.phrases import (
    STRONG,
    STRONG_MATCH,
    action,
    after,
    before,
    die_below,
    instead_on,
    momentum,
    on,
    one_of,
    opening,
    plus_one,
    printed,
    repairs,
    rolled_with,
    then,
    tick,
    unticked,
)
from forge.rules.assets import BROKEN
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import Now, OnCard, RolledWithLinked, at_least, below, equal, has, lacks
from forge.rules.isles.abilities.common import (
    AND_ANOTHER,
    DAMAGE_UNSETTLED,
    MISS_MATCH,
    SHIP_INTEGRITY,
    Cards,
    fix,
    gain,
    gain_momentum,
    next_reroll,
    starforged,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import By, If, OnTheShip, TakeBackDamage
from forge.rules.moves.offers import LOSSES, Fact, Offer, Offers, option
from forge.rules.moves.suffer import SIZES, resist
from forge.rules.words import gettext_noop as _

_HULL = OnCard("hull")
_DENT = (do.StepControl("hull", -1), If(lacks(_HULL, _("at 0")), tick(BROKEN)))
_LUCKY = unticked("foul")
_ENGINES, _STEALTH = starforged("module/engine_upgrade"), starforged("module/stealth_tech")
_BREAK_IT = option("take", tick(BROKEN), label=_("It takes the damage"))
_TAKE_IT_BACK = (
    *(option(key, TakeBackDamage(n, "spilled"), label=SIZES[n]) for n, key in LOSSES.items()),
    option("none", label=_("Nothing was lost")),
)


def _absorb(damage: int) -> Offers:
    """What the hull can't take falls on the ship, and may be resisted."""
    rest = By(
        _HULL, lambda hull: OnTheShip(do.StepControl("integrity", hull - damage, spills=True))
    )
    is_owed = equal(Now.LOSS, damage) + has(_HULL)
    return instead_on(
        is_owed + at_least(_HULL, damage), option("all", *_DENT, label=SIZES[damage])
    ) + instead_on(
        is_owed + below(_HULL, damage),
        option("some", rest, *_DENT, label=SIZES[damage], then=resist(Fact.ASSET_AT_ZERO)),
    )


CARDS: Cards = {
    "gilded_adornments": (
        (before("secure_an_advantage", momentum(1), rolls=(SHIP_INTEGRITY,)),),
        (printed(),),
        (opening("withstand_damage", instead_on((), _BREAK_IT)), fix(BROKEN, 2, do.Momentum(2))),
    ),
    "improved_lookout": (
        (
            *starforged("module/sensor_array")[0],
            after("face_danger", key="spot", label=_("Spotting"), reroll=Reroll.ONE_CHALLENGE),
        ),
        (plus_one("secure_an_advantage", AND_ANOTHER, once=Once.SITUATION),),
        (action(gain_momentum(1), gain(Meter.SPIRIT, 1)),),
    ),
    "ironclad_hull": (
        (
            # Version 0.1 of the pack prints it at 0.
            Grant(key="hull", by=4),
            opening("withstand_damage", *map(_absorb, LOSSES)),
            fix(BROKEN, 3),
            repairs("hull", below(_HULL, 4), do.StepControl("hull", 1), do.Points(-1)),
        ),
        (
            before(
                "face_danger react_under_fire",
                momentum(1, STRONG),
                momentum(2, STRONG_MATCH),
                rolls=(_HULL,),
            ),
        ),
        (
            before(
                "undertake_an_expedition",
                rolls=(_HULL,),
                unlocks=(then(when=die_below(_HULL), reroll=Reroll.ACTION_DIE),),
            ),
        ),
    ),
    "lucky_figurehead": (
        (printed(), Box(key="foul", label=_("foul luck"))),
        (
            before(
                ANY_ACTION,
                when=_LUCKY + has(RolledWithLinked("linked_stat"), _("with its linked stat")),
                unasked=True,
                unlocks=(then(when=MISS_MATCH, reroll=Reroll.BOTH_CHALLENGE),),
            ),
        ),
        (
            opening("withstand_damage", instead_on(_LUCKY, _BREAK_IT), key="before"),
            Box(key="spilled", label=_("damage paid in momentum"), high=3, hidden_while_empty=True),
            Standing(notes_damage_spill_in="spilled"),
            after(
                "withstand_damage",
                (Offer(_TAKE_IT_BACK, instead=True),),
                when=_LUCKY + DAMAGE_UNSETTLED,
                at_once=(tick(BROKEN),),
            ),
        ),
    ),
    "rigged_for_speed": (
        _ENGINES[0],
        one_of(
            before("enter_the_fray", momentum(1, STRONG), label=_("Battle sails"), adds=1),
            before("enter_the_fray", momentum(2), key="full", label=_("Full sails")),
        ),
        _ENGINES[2],
    ),
    "submersible_mode": (
        _STEALTH[0],
        (
            before(
                "undertake_an_expedition",
                on(STRONG_MATCH, tick("feature")),
                label=_("Submerged"),
                reroll=Reroll.ACTION_DIE,
                when=rolled_with(Stat.SHADOW),
            ),
            *next_reroll("feature", _("an underwater find"), "explore_a_waypoint"),
        ),
        _STEALTH[2],
    ),
}
