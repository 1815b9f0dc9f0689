"""Paths, from Scavenger to Weapon Master."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Box,
    Event,
    Once,
    Reroll,
    Special,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    BURNED,
    DEDICATED,
    FORMIDABLE,
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    STRONG,
    STRONG_MATCH,
    WEAK,
    WEAK_IS_MISS,
    after,
    before,
    button,
    die_below,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    swear,
    then,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import JustRolled, Rolled, equal, has
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By, CapRank, Dedicate
from forge.rules.moves.offers import Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import (
    BONDS,
    DISCOVERIES,
    QUESTS,
    SPEND_SUPPLY,
    Cards,
    fulfil,
)
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

_LOWER_STRIKE_DIE = JustRolled(1, Rolled.LOWER_DIE)
_VEILED = unticked("revealed")


CARDS: Cards = {
    "scavenger": (
        (
            plus_one(
                "gather_information resupply",
                momentum(2, STRONG_MATCH),
                ticks(DISCOVERIES, 2),
            ),
        ),
        (
            Box(key="tool", label=_("makeshift tool")),
            before("secure_an_advantage", on(HIT, tick("tool")), label=_("Make a tool")),
            before(
                ANY_ACTION,
                on(equal(Rolled.ACTION_DIE, 1, _("on a 1")), untick("tool")),
                key="tool",
                label=_("Use the tool"),
                adds=1,
                when=ticked("tool"),
            ),
        ),
        (before("check_your_gear", momentum(1), rolls=(Stat.WITS, Meter.SUPPLY)),),
    ),
    "scoundrel": (
        (before(ANY_ACTION, on(STRONG_MATCH, By(Stat.SHADOW, do.Momentum)), adds=2),),
        (
            before(
                "make_a_connection",
                rolls=(Stat.SHADOW,),
                unlocks=(then(when=MISS, reroll=Reroll.ANY),),
            ),
        ),
        (
            after(
                ANY_ACTION,
                may_on(
                    STRONG,
                    option("trouble", do.MarkLegacy(QUESTS, 2), label=_("Trouble will follow")),
                ),
                when=BURNED + STRONG,
                at_once=(do.Momentum(1),),
            ),
        ),
    ),
    "seer": (
        (
            Box(key="prophecy", label=_("prophecy")),
            button(
                tick("prophecy"),
                do.GoOn(keys.ASK_THE_ORACLE),
                label=_("Dream"),
                when=unticked("prophecy"),
            ),
            before(
                ANY_ACTION,
                label=_("The prophecy comes true"),
                when=ticked("prophecy"),
                automatic=Outcome.STRONG_HIT,
                at_once=(untick("prophecy"),),
            ),
        ),
        (before("gather_information", momentum(1), rolls=(Meter.SPIRIT,)),),
        (
            after(
                "sojourn undertake_an_expedition",
                when=MATCH,
                at_once=(do.Momentum(2),),
                for_allies=True,
            ),
        ),
    ),
    "shade": (
        (
            Box(key="revealed", label=_("revealed")),
            *one_of(
                before(
                    ANY_ACTION, on(MISS, tick("revealed")), label=_("Veiled"), die=5, when=_VEILED
                ),
                before(
                    ANY_ACTION,
                    on(MISS, tick("revealed")),
                    key="dark",
                    label=_("In darkness"),
                    die=6,
                    when=_VEILED,
                ),
            ),
        ),
        (printed(),),
        (button(do.Momentum(2), tick("revealed"), label=_("Drop the veil"), when=_VEILED),),
    ),
    "slayer": (
        (plus_one(ANY_ACTION),),
        (swear(reroll=Reroll.ANY, when=FORMIDABLE), fulfil(ticks(BONDS, 2, HIT), when=FORMIDABLE)),
        (
            *one_of(
                before("enter_the_fray", at_once=(do.Momentum(2),)),
                before(
                    "enter_the_fray",
                    key="terms",
                    label=_("On its terms"),
                    at_once=(do.Momentum(2), do.RaiseRank(), Dedicate()),
                ),
            ),
            before(
                "take_decisive_action",
                ticks(QUESTS, 2, STRONG),
                key="trophy",
                label=_("Only for a foe met on its terms"),
                when=DEDICATED,
                unasked=True,
            ),
        ),
    ),
    "sleuth": (
        (
            swear(at_once=(CapRank(Rank.FORMIDABLE),)),
            before(
                "gather_information",
                on(MISS + MATCH, do.RaiseRank(), pick=Pick.DEDICATED_VOW),
                key="inquire",
                special=Special.THIRD_DIE,
            ),
        ),
        (plus_one(ANY_ACTION),),
        (before("make_a_connection", automatic=Outcome.WEAK_HIT),),
    ),
    "sniper": (
        (printed("enter_the_fray"),),
        (before("strike", progress(STRONG), rolls=(Stat.WITS,)),),
        one_of(
            *(
                before(
                    "secure_an_advantage gain_ground",
                    momentum(1, STRONG),
                    key=f"wait{n}",
                    adds=n,
                    at_once=(do.Momentum(-n),),
                )
                for n in (1, 2, 3)
            )
        ),
    ),
    "tech": (
        (before(ANY_ACTION, adds=1, unlocks=(then(when=WEAK, reroll=Reroll.ALL, adds=1),)),),
        (
            after(
                "withstand_damage",
                when=MISS,
                reroll=Reroll.ALL,
                rolls=(Stat.WITS,),
                counts=WEAK_IS_MISS,
                at_once=(do.Momentum(-2),),
            ),
        ),
        (
            Box(key="program", label=_("program ready")),
            before(
                "face_danger secure_an_advantage",
                momentum(1),
                on(HIT, tick("program")),
                label=_("Write a program"),
                adds=2,
            ),
            before(
                ANY_ACTION,
                key="run",
                label=_("Run the program"),
                reroll=Reroll.ANY,
                when=ticked("program"),
                at_once=(untick("program"),),
            ),
        ),
    ),
    "trader": (
        (before("sojourn compel", rolls=(Meter.SUPPLY,), at_once=(SPEND_SUPPLY,)),),
        (
            before("make_a_connection", adds=1),
            before(
                "resupply",
                momentum_or(Meter.SUPPLY, 1, STRONG),
                key="barter",
                unlocks=(then(when=die_below(Meter.SUPPLY), reroll=Reroll.ACTION_DIE),),
            ),
        ),
        (
            Box(key="lead", label=_("a chance at a prize")),
            Box(key="prize", label=_("prize in hand")),
            after(
                "sojourn", key="lead", when=STRONG_MATCH, at_once=(tick("lead"),), for_allies=True
            ),
            button(
                untick("lead"),
                tick("prize"),
                do.MarkLegacy(QUESTS, 2),
                label=_("Secure the prize"),
                when=ticked("lead"),
            ),
            before(
                ANY_ACTION,
                label=_("Use the prize"),
                when=ticked("prize"),
                automatic=Outcome.STRONG_HIT,
                at_once=(untick("prize"),),
            ),
        ),
    ),
    "vestige": (
        (
            before(
                "face_death face_desolation",
                momentum(2, STRONG_MATCH),
                ticks(BONDS, 2),
                reroll=Reroll.ANY,
                unasked=True,
            ),
        ),
        (plus_one("secure_an_advantage compel"),),
        (after(ANY_ACTION, when=MISS, reroll=Reroll.ACTION_DIE),),
    ),
    "veteran": (
        (
            Standing(reset=1, in_a_fight=True),
            Trigger(key="burn", event=Event.BURNED, when=IN_A_FIGHT, effects=(do.NextMove(),)),
        ),
        (
            before(
                "make_a_connection",
                ticks(BONDS, 1),
                on(STRONG_MATCH, do.Develop(), pick=Pick.CONNECTION),
                adds=1,
                unasked=True,
            ),
        ),
        (plus_one("secure_an_advantage gain_ground"),),
    ),
    "voidborn": (
        (
            Box(key="in_space", label=_("in space")),
            Standing(reset=1, box="in_space"),
            button(
                untick("in_space"), do.Momentum(-1), label=_("Go planetside, or into high gravity")
            ),
        ),
        (
            before("sojourn make_a_connection", adds=1),
            before("hearten", momentum_or(Meter.SPIRIT, 1, STRONG), key="hearten"),
        ),
        (plus_one(ANY_ACTION, momentum(1, STRONG_MATCH)),),
    ),
    "weapon_master": (
        (
            plus_one("enter_the_fray"),
            before("gain_ground", key="switch", automatic=Outcome.STRONG_HIT, once=Once.FIGHT),
        ),
        (
            before("strike", progress(), adds=1, at_once=(SPEND_SUPPLY,)),
            before(
                "take_decisive_action",
                key="kept",
                label=_("Keep a die from your last roll"),
                challenge=_LOWER_STRIKE_DIE,
                when=equal(JustRolled(1, Rolled.RESULT), 2) + has(_LOWER_STRIKE_DIE),
            ),
        ),
        (before("secure_an_advantage", momentum(2), rolls=(Meter.SUPPLY,)),),
    ),
}
