"""Paths, from Musician to Pistoleer."""

from forge.rules.abilities.clauses import ANY_ACTION, ActionDice, Box, Once, Reroll, Special
from forge.rules.abilities.phrases import (
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_STRONG,
    after,
    before,
    button,
    instead_on,
    may_on,
    momentum,
    on,
    one_of,
    opening,
    plus_one,
    printed,
    progress,
    reroll_if_below,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Stat
from forge.rules.conditions import JustRolled, Now, OnCard, Rolled, at_least, has, lacks
from forge.rules.isles.abilities.common import (
    ONE_MORE_RECOVERY,
    SHIP_INTEGRITY,
    Cards,
    as_the_price,
    next_reroll,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import If, SpendExperience
from forge.rules.moves.offers import Offer, Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, QUESTS
from forge.rules.words import gettext_noop as _

_CORPSE = ticked("corpse")
_DECAY = (
    do.StepControl("decay", 1),
    If(at_least(OnCard("decay"), 4, _("once it is full")), untick("corpse")),
)
_LOADED = unticked("empty")
_CHECK_YOUR_GEAR = keys.move("adventure/check_your_gear")

CARDS: Cards = {
    "musician": (
        (before("hearten secure_an_advantage gain_ground", ticks(BONDS, 1), adds=1),),
        (before("sojourn", may_on(HIT, ONE_MORE_RECOVERY), label=_("A first visit, with a song")),),
        (printed(),),
    ),
    "musketeer": (
        (
            Box(key="sighted", label=_("quarry sighted")),
            *one_of(
                before(ANY_ACTION, on(MISS, tick("sighted")), label=_("A long shot")),
                before(
                    ANY_ACTION,
                    on(MISS, tick("sighted")),
                    key="again",
                    label=_("At the same target"),
                    adds=2,
                    when=ticked("sighted"),
                    at_once=(untick("sighted"),),
                ),
            ),
        ),
        (
            before(
                "clash", progress(STRONG_MATCH), special=Special.WORST_TWO, counts=WEAK_IS_STRONG
            ),
        ),
        (plus_one("gain_ground react_under_fire"),),
    ),
    "necromancer": (
        (before("gather_information", momentum(1), rolls=(Stat.HEART,)),),
        (
            before("face_death", ticks(BONDS, 2, ()), unasked=True),
            before(
                "aid_your_ally", ticks(BONDS, 2, ()), key="guide", label=_("As they face death")
            ),
        ),
        (
            Box(key="corpse", label=_("a corpse serves")),
            Box(key="decay", label=_("decay"), high=4),
            before(
                "face_danger",
                on(HIT, tick("corpse"), do.SetControl("decay", 0)),
                label=_("Raise a corpse"),
                rolls=(Stat.HEART,),
            ),
            before(
                ANY_ACTION,
                key="aid",
                label=_("The corpse helps"),
                adds=2,
                when=_CORPSE,
                at_once=_DECAY,
            ),
            as_the_price(_CORPSE, option("take", *_DECAY)),
        ),
    ),
    "overlander": (
        (after("undertake_an_expedition", reroll=Reroll.ONE_CHALLENGE),),
        (printed(),),
        (
            before("resupply", on(STRONG_MATCH, tick("location")), adds=1),
            *next_reroll("location", _("an unusual place found"), "explore_a_waypoint"),
        ),
    ),
    "peddler": (
        (printed(),),
        (
            Box(key="lead", label=_("a chance at a prize")),
            before("peddle_your_wares", on(MATCH, tick("lead")), unasked=True),
            button(
                untick("lead"),
                do.MarkLegacy(QUESTS, 2),
                label=_("Secure the prize"),
                when=ticked("lead"),
            ),
        ),
        (
            opening(
                "develop_your_relationship",
                instead_on((), option("take", do.Progress(2), pick=Pick.UNBONDED)),
            ),
            # A hit marks the first progress itself, without making that move.
            before(
                "test_your_relationship",
                progress(HIT + lacks(Now.BONDED), Pick.UNBONDED),
                key="test",
                label=_("Through a trade"),
                when=lacks(Now.BONDED),
            ),
        ),
    ),
    "pirate_captain": (
        (printed(),),
        (reroll_if_below("set_a_course", SHIP_INTEGRITY), plus_one("face_danger", key="prey")),
        (
            before(
                "sojourn",
                (Offer((ONE_MORE_RECOVERY,), optional=True, each_ally=True),),
                automatic=Outcome.STRONG_HIT,
                at_once=(SpendExperience(1),),
            ),
        ),
    ),
    "pistoleer": (
        (before("enter_the_fray battle", momentum(2), adds=1, when=_LOADED),),
        (
            Box(key="empty", label=_("out of shot"), once=Once.FIGHT),
            before(
                "strike clash",
                progress(STRONG),
                on(NOT_STRONG, do.GoOn(_CHECK_YOUR_GEAR)),
                action_dice=ActionDice(3),
                when=_LOADED,
            ),
            before(
                "check_your_gear",
                on(MISS, tick("empty")),
                key="check",
                label=_("For more pistols"),
                when=IN_A_FIGHT + _LOADED,
                unasked=has(JustRolled(1, Rolled.ACTION_DIE)),
            ),
        ),
        (button(do.Momentum(2), label=_("Begin a tense parley"), when=_LOADED),),
    ),
}
