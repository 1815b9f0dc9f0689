"""Companions."""

from forge.rules.abilities.clauses import ANY_ACTION, Box, Once, Reroll
from forge.rules.abilities.phrases import (
    HEALTH,
    HIT,
    MISS,
    STRONG,
    STRONG_MATCH,
    WEAK,
    WEAK_IS_STRONG,
    action,
    after,
    before,
    button,
    choose_on,
    die_below,
    instead_on,
    momentum,
    on,
    opening,
    plus_one,
    printed,
    progress,
    reroll_if_below,
    rolled_with,
    then,
    tick,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Stat
from forge.rules.conditions import Now, Rolled, equal, lacks
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By
from forge.rules.moves.combat import IN_CONTROL
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Pick, option
from forge.rules.starforged.abilities.common import BONDS, COMBAT, DISCOVERIES, Cards
from forge.rules.words import gettext_noop as _

_AND_ANOTHER = momentum(1, STRONG_MATCH)
_LINKED = unticked("severed")
_SEVERED_BY_A_ONE = on(equal(Rolled.ACTION_DIE, 1, _("on a 1")), tick("severed"))

CARDS: Cards = {
    "banshee": (
        (before("undertake_an_expedition set_a_course", rolls=(HEALTH,)),),
        (plus_one(ANY_ACTION, _AND_ANOTHER),),
        (after(COMBAT, when=equal(Rolled.ACTION_DIE, 1), reroll=Reroll.ACTION_DIE),),
    ),
    "combat_bot": (
        (before("strike", adds=1), before("clash", momentum(1), key="clash")),
        (before("compel gain_ground", momentum(1), _AND_ANOTHER, rolls=(HEALTH,)),),
        (
            before(
                "react_under_fire",
                progress(STRONG),
                on(WEAK, IN_CONTROL),
                rolls=(HEALTH,),
                once=Once.FIGHT,
            ),
        ),
    ),
    "glowcat": (
        (before("secure_an_advantage", adds=HEALTH),),
        (reroll_if_below("compel", HEALTH),),
        (before("endure_stress", on(STRONG_MATCH, By(HEALTH, do.Momentum)), adds=1),),
    ),
    "protocol_bot": (
        (before(ANY_ACTION, ticks(BONDS, 1), adds=1),),
        (button(do.Momentum(1), label=_("Ask about a new culture")),),
        (reroll_if_below(ANY_ACTION, HEALTH),),
    ),
    "rockhorn": (
        (before(ANY_ACTION, rolls=(HEALTH,)),),
        (
            before(
                "companion_takes_a_hit",
                choose_on(
                    STRONG_MATCH,
                    option("health", do.StepControl("health", 1)),
                    option("momentum", do.Momentum(1)),
                ),
                counts=WEAK_IS_STRONG,
                unasked=True,
            ),
        ),
        (
            after(
                "endure_harm endure_stress", when=MISS + die_below(HEALTH), reroll=Reroll.ACTION_DIE
            ),
        ),
    ),
    "sidekick": (
        (
            after(
                ANY_ACTION,
                ticks(BONDS, 1),
                when=lacks(Now.IN_A_FIGHT) + die_below(HEALTH),
                reroll=Reroll.ACTION_DIE,
            ),
        ),
        (before("enter_the_fray", momentum(2)), before("clash", key="clash", adds=1)),
        (before("face_danger react_under_fire", momentum(1), rolls=(HEALTH,)),),
    ),
    "sprite": (
        (before(ANY_ACTION, label=_("Trickery"), adds=HEALTH),),
        (before("secure_an_advantage gather_information", label=_("Its senses"), adds=HEALTH),),
        (
            button(
                do.SetControl("health", 2),
                untick("out_of_action"),
                label=_("Rest"),
                even_broken=True,
            ),
        ),
    ),
    "survey_bot": (
        (before("undertake_an_expedition", adds=1, when=rolled_with(Stat.WITS)),),
        (
            before(
                "secure_an_advantage",
                progress(HIT, Pick.EXPEDITION),
                ticks(DISCOVERIES, 1),
                rolls=(HEALTH,),
                once=Once.EXPEDITION,
            ),
        ),
        (before("explore_a_waypoint face_danger", momentum(1), rolls=(HEALTH,)),),
    ),
    "symbiote": (
        (
            Box(key="severed", label=_("bond broken for hours")),
            before(
                ANY_ACTION,
                _SEVERED_BY_A_ONE,
                adds=HEALTH,
                when=_LINKED,
            ),
            opening(
                "endure_harm",
                instead_on(
                    (),
                    option(
                        "take",
                        By(
                            Now.LOSS,
                            lambda n: (
                                suffer(keys.COMPANION_TAKES_A_HIT, n)
                                if n
                                else do.GoOn(keys.COMPANION_TAKES_A_HIT)
                            ),
                        ),
                    ),
                ),
                key="harm",
            ),
            action(
                *(
                    option(
                        f"feed{n}",
                        suffer(keys.ENDURE_STRESS, n),
                        do.StepControl("health", n, unless_full=True),
                        untick("out_of_action"),
                    )
                    for n in (1, 2, 3)
                ),
                moves="endure_stress companion_takes_a_hit",
                even_broken=True,
            ),
        ),
        (
            after(
                ANY_ACTION,
                _SEVERED_BY_A_ONE,
                reroll=Reroll.ANY,
                when=_LINKED,
                at_once=(suffer(keys.ENDURE_STRESS, 2),),
            ),
        ),
        (printed(),),
    ),
    "utility_bot": (
        (before(ANY_ACTION, momentum(1), _AND_ANOTHER, rolls=(HEALTH,)),),
        (
            before(
                "repair",
                adds=1,
                unlocks=(then(when=MISS, reroll=Reroll.ANY, at_once=(do.Momentum(-2),)),),
            ),
        ),
        (before("check_your_gear", momentum(1), rolls=(HEALTH,)),),
    ),
    "voidglider": (
        (before("undertake_an_expedition", adds=1),),
        (before(ANY_ACTION, label=_("Riding"), rolls=(HEALTH,)),),
        (before(ANY_ACTION, momentum(1), label=_("Against a foe"), rolls=(HEALTH,)),),
    ),
}
