"""The starship, and support vehicles."""

from forge.rules.abilities.clauses import ANY_ACTION, Reroll
from forge.rules.abilities.phrases import (
    BURNED,
    DANGEROUS,
    HIT,
    NOT_STRONG,
    STORY,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_MISS,
    after,
    before,
    button,
    by_hand,
    momentum,
    on,
    plus_one,
    progress,
    rolled_with,
)
from forge.rules.characters import Stat
from forge.rules.conditions import Now, OnCard
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By, RollDie
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Pick
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, QUESTS, Cards
from forge.rules.words import gettext_noop as _

INTEGRITY = OnCard("integrity")
_VICTORIES = "2-victory_marks"
_POD_MOVES = "face_danger gain_ground react_under_fire"

COMMAND: Cards = {
    "starship": (
        STORY,
        (
            before(
                "finish_an_expedition",
                on(HIT, do.MarkLegacy(BONDS, 1, whole_crew=True)),
                when=DANGEROUS,
                unasked=True,
            ),
        ),
        (
            before(
                "withstand_damage",
                on(NOT_STRONG, suffer(keys.ENDURE_STRESS, 1)),
                rolls=(Stat.HEART,),
            ),
        ),
    ),
}

SUPPORT: Cards = {
    "exosuit": (
        (after(ANY_ACTION, die=INTEGRITY, at_once=(do.Momentum(-1),)),),
        (after(ANY_ACTION, reroll=Reroll.ANY, at_once=(suffer(keys.SACRIFICE_RESOURCES, 1),)),),
        (after("withstand_damage", reroll=Reroll.ONE_CHALLENGE),),
    ),
    "hoverbike": (
        (
            before(
                "undertake_an_expedition",
                momentum(1),
                progress(STRONG_MATCH, Pick.EXPEDITION),
                when=rolled_with(Stat.EDGE),
                unasked=True,
            ),
        ),
        (before(ANY_ACTION, momentum(2, STRONG), adds=INTEGRITY, counts=WEAK_IS_MISS),),
        (
            after(
                ANY_ACTION,
                when=BURNED,
                at_once=(RollDie(4, otherwise=By(Now.MOMENTUM_LOST_TO_BURN, do.Momentum)),),
            ),
        ),
    ),
    "rover": (
        (
            before("undertake_an_expedition set_a_course", adds=1, unasked=True),
            after("finish_an_expedition", key="finish", reroll=Reroll.ONE_CHALLENGE),
        ),
        (by_hand("withstand_damage"),),
        (before("face_danger react_under_fire", momentum(1), rolls=(INTEGRITY,)),),
    ),
    "service_pod": (
        (plus_one(ANY_ACTION),),
        (
            before(
                _POD_MOVES,
                label=_("Careful"),
                rolls=(INTEGRITY,),
                adds=2,
                at_once=(do.Momentum(-1),),
            ),
            before(
                _POD_MOVES, momentum(1), key="reckless", label=_("Reckless"), rolls=(INTEGRITY,)
            ),
        ),
        (
            before(
                ANY_ACTION,
                automatic=Outcome.STRONG_HIT,
                at_once=(suffer(keys.WITHSTAND_DAMAGE, 2),),
            ),
        ),
    ),
    "shuttle": (
        (button(do.Momentum(1, whole_crew=True), label=_("Arrive")),),
        (plus_one("face_danger react_under_fire"),),
        (before("withstand_damage", adds=1, unasked=True),),
    ),
    "skiff": (
        (before("undertake_an_expedition set_a_course", momentum(1), rolls=(INTEGRITY,)),),
        (before("strike clash", momentum(1), progress(STRONG_MATCH), rolls=(INTEGRITY,)),),
        (plus_one("check_your_gear", unasked=True),),
    ),
    "snub_fighter": (
        (before("enter_the_fray", momentum(2), rolls=(INTEGRITY,)),),
        (before("strike clash", progress(STRONG_MATCH), adds=1, unasked=True),),
        (
            button(
                By(OnCard(_VICTORIES), lambda n: do.MarkLegacy(QUESTS, 2) if n % 5 == 4 else None),
                do.StepControl(_VICTORIES, 1),
                label=_("A victory"),
            ),
        ),
    ),
}
