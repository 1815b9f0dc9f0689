"""Companions."""

from dataclasses import replace

from forge.rules.abilities.clauses import ANY_ACTION, Box, Once, Reroll, Standing, used_box
from forge.rules.abilities.phrases import (
    FORMIDABLE,
    HEALTH,
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    STRONG,
    STRONG_MATCH,
    action,
    after,
    before,
    button,
    choose_on,
    may_on,
    momentum,
    on,
    one_of,
    only_this_on,
    plus_one,
    printed,
    then,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.conditions import (
    HasAbility,
    Minus,
    OnCard,
    OwnDie,
    Rolled,
    UsedOnRoll,
    at_least,
    below,
    equal,
    has,
    lacks,
)
from forge.rules.isles.abilities.common import (
    AND_ANOTHER,
    ANY_ROLL,
    MISS_MATCH,
    MISSED_LAST,
    Cards,
    as_the_price,
    gain_momentum,
    inside,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import AnyTable, By, RollOwnDie
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import LOSSES, Offer, choose, may, on_rows, option, take
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS
from forge.rules.words import gettext_noop as _

_ILL_OMEN = (do.Mark("albatross", anyway=True), do.Discard())
_CURSED_TEN = equal(OwnDie("cursed"), 10, _("with a cursed 10"))
_WRATH = "0-clock"
_SUMMON = do.StepControl(_WRATH, 1, unless_full=True)
_PROMPTS = tuple(
    f"oracle_rollable:sundered_isles/core/{name}"
    for name in ("action", "theme", "descriptor", "focus")
)
_TURNS_ON_YOU = option(
    "ask",
    do.Table(keys.table_of(keys.ASK_THE_ORACLE, "fifty_fifty")),
    label=_("Ask if it turns on you"),
    then=on_rows(1, offers=take(do.Discard(), label=_("It is an epic foe")))
    + on_rows(51, offers=take(do.StepControl(_WRATH, -1))),
)

CARDS: Cards = {
    "albatross": (
        (
            Box(key="at_sea", label=_("at sea")),
            Standing(reset=1, box="at_sea"),
            button(*_ILL_OMEN, label=_("It is killed"), even_broken=True),
            before(
                "companion_takes_a_hit",
                only_this_on(MISS_MATCH + lacks(HEALTH), do.Momentum(-2), *_ILL_OMEN),
                (
                    Offer(
                        (
                            option("more", do.StepControl("health", -1), *_ILL_OMEN),
                            gain_momentum(-2),
                        ),
                        when=MISS_MATCH + has(HEALTH),
                        instead=True,
                    ),
                ),
                when=below(HEALTH, 2),
                unasked=True,
                even_broken=True,
            ),
        ),
        (after("finish_an_expedition", reroll=Reroll.ONE_CHALLENGE),),
        (before("secure_an_advantage", momentum(1), ticks(BONDS, 1), rolls=(HEALTH,)),),
    ),
    "chattering_skull": (
        (
            Box(key="cursed", label=_("cursed die"), high=10),
            before(
                ANY_ROLL,
                on(
                    HIT + _CURSED_TEN + lacks(UsedOnRoll(0, "-again")),
                    do.Momentum(1),
                    do.NextMove(),
                ),
                ticks(
                    BONDS, 4, MATCH + _CURSED_TEN + has(HasAbility(1)) + lacks(UsedOnRoll(1, ""))
                ),
                at_once=(RollOwnDie("cursed"),),
                unlocks=(then(when=MISS + _CURSED_TEN, reroll=Reroll.ALL),),
                unasked=True,
            ),
        ),
        # The first ability pays this with the outcome. Here is the match that it rerolls.
        (
            after(
                ANY_ROLL,
                when=MISS_MATCH
                + _CURSED_TEN
                + has(UsedOnRoll(0, ""))
                + lacks(UsedOnRoll(0, "-again")),
                at_once=(do.MarkLegacy(BONDS, 4),),
            ),
        ),
        (
            after(
                ANY_ACTION,
                label=_("The cursed die as the action die"),
                when=has(UsedOnRoll(0, "")),
                adds=Minus(OwnDie("cursed"), Rolled.ACTION_DIE),
                once=Once.SITUATION,
            ),
        ),
    ),
    "dolphin": (
        (
            printed(),
            Box(key="near", label=_("ready to help")),
            after(ANY_ACTION, when=ticked("near"), reroll=Reroll.ANY, at_once=(untick("near"),)),
        ),
        (before(ANY_ACTION, momentum(1), rolls=(HEALTH,)),),
        (after("undertake_an_expedition", when=MISS_MATCH, reroll=Reroll.BOTH_CHALLENGE),),
    ),
    "dragon": (
        (
            before("secure_an_advantage", rolls=(HEALTH,)),
            action(
                option("feed", suffer(keys.SACRIFICE_RESOURCES, 1), label=_("Feed it")),
                option("starve", suffer(keys.COMPANION_TAKES_A_HIT, 2), label=_("It goes hungry")),
                even_broken=True,
            ),
        ),
        (
            before(
                ANY_ACTION,
                may_on(
                    below(Rolled.ACTION_DIE, 3, _("on a 1 or 2")),
                    option(
                        "brunt",
                        label=_("Any cost falls on it"),
                        then=choose(
                            *(
                                option(key, suffer(keys.COMPANION_TAKES_A_HIT, n))
                                for n, key in LOSSES.items()
                            )
                        ),
                    ),
                ),
                label=_("From the saddle"),
                rolls=(HEALTH,),
            ),
        ),
        (before("companion_takes_a_hit", momentum(1, STRONG), unasked=True),),
    ),
    "jungle_cat": (
        (
            *one_of(
                before("strike", adds=1),
                before(ANY_ACTION, key="intimidate", label=_("To intimidate"), adds=1),
            ),
            before("clash", momentum(1), key="clash"),
        ),
        (before("undertake_an_expedition", momentum(2, STRONG_MATCH), adds=1),),
        (before("endure_stress hearten", on(STRONG_MATCH, By(HEALTH, do.Momentum)), adds=1),),
    ),
    "kraken": (
        (
            button(_SUMMON, label=_("Summon it"), when=below(OnCard(_WRATH), 4)),
            before("take_decisive_action", automatic=Outcome.STRONG_HIT, at_once=(_SUMMON,)),
            action(
                _TURNS_ON_YOU, key="ask", moves="ask_the_oracle", when=at_least(OnCard(_WRATH), 4)
            ),
        ),
        (before(ANY_ACTION, adds=2),),
        (
            Box(key="served", label=_("used")),
            before(
                "fulfill_your_vow",
                choose_on(
                    HIT,
                    option("clear", do.SetControl(_WRATH, 0), tick("served")),
                    option("release", do.MarkLegacy(BONDS, 12), do.Discard()),
                ),
                when=FORMIDABLE + unticked("served"),
            ),
        ),
    ),
    "monkey": (
        (
            printed(),
            replace(
                as_the_price(
                    MISSED_LAST + unticked(used_box(0)),
                    option(
                        "take",
                        tick(used_box(0)),
                        do.GoOn(inside("companion/monkey.0.suffer_monkey_business")),
                    ),
                ),
                once=Once.SITUATION,
            ),
        ),
        (before(ANY_ACTION, momentum(1), rolls=(HEALTH,)),),
        (before("resupply", adds=1),),
    ),
    "parrot": (
        (
            action(
                option(
                    "take",
                    AnyTable(_PROMPTS),
                    label=_("Hear what it says"),
                    then=may(option("momentum", do.Momentum(1), label=_("It fits"))),
                )
            ),
        ),
        (after(ANY_ROLL, when=MISS + IN_A_FIGHT, automatic=Outcome.STRONG_HIT, once=Once.FIGHT),),
        (before("face_danger enter_the_fray", adds=HEALTH),),
    ),
    "rat": (
        (before(ANY_ACTION, label=_("Fleeing"), adds=HEALTH),),
        (plus_one(ANY_ACTION, AND_ANOTHER, label=_("A distraction")),),
        (
            before(
                "explore_a_waypoint",
                rolls=(HEALTH,),
                unlocks=(then(when=MISS, reroll=Reroll.ONE_CHALLENGE),),
            ),
        ),
    ),
}
