"""Deeds."""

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
    EXTREME,
    FORMIDABLE,
    HIT,
    MISS,
    NO_MATCH,
    STRONG,
    STRONG_MATCH,
    WEAK,
    after,
    before,
    choose_on,
    die_below,
    may_on,
    momentum,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    reroll_if_below,
    rolled_with,
    swear,
    then,
    ticked,
    ticks,
)
from forge.rules.characters import Impact, Meter, Stat
from forge.rules.conditions import Conditions, HasImpact, OnCard, at_least, has, lacks
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import If, MarkAbility, RaiseStat, ResetMomentum
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Offers, choose, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, QUESTS, RECOVERY, Cards, fulfil
from forge.rules.words import gettext_noop as _

_SHAKEN, _TRAUMATIZED = HasImpact(Impact.SHAKEN), HasImpact(Impact.TRAUMATIZED)
_STAIN = "1-clock"
_REDEEMED = choose(*(option(stat.value, RaiseStat(stat), do.Discard()) for stat in Stat))


def _resolve(when: Conditions, count: int) -> Offers:
    return choose_on(
        when, *(option(one.value, do.MarkLegacy(one, count)) for one in (QUESTS, BONDS))
    )


CARDS: Cards = {
    "bonded": (
        (
            before(
                "sojourn hearten test_your_relationship develop_your_relationship",
                momentum(1, STRONG),
                reroll=Reroll.ANY,
            ),
        ),
        (before("set_a_course", ticks(BONDS, 2), adds=Stat.HEART),),
        (
            after(
                ANY_ACTION,
                choose_on(
                    MISS + lacks(_SHAKEN) + lacks(_TRAUMATIZED),
                    option("shaken", do.Mark(Impact.SHAKEN)),
                    option("traumatized", do.Mark(Impact.TRAUMATIZED)),
                ),
                on(MISS + has(_SHAKEN) + lacks(_TRAUMATIZED), do.Mark(Impact.TRAUMATIZED)),
                on(MISS + lacks(_SHAKEN) + has(_TRAUMATIZED), do.Mark(Impact.SHAKEN)),
                on(
                    MISS + has(_SHAKEN) + has(_TRAUMATIZED),
                    do.GoOn(keys.move("threshold/face_desolation")),
                ),
                when=MISS,
                reroll=Reroll.ANY,
            ),
        ),
    ),
    "homesteader": (
        (
            swear(
                ticks(BONDS, 1, HIT),
                reroll=Reroll.ANY,
                when=FORMIDABLE,
                label=_("For your home, formidable or harder"),
            ),
            fulfil(ticks(BONDS, 2, HIT), when=FORMIDABLE),
        ),
        one_of(
            before("sojourn", key="brief", label=_("A short stay"), automatic=Outcome.WEAK_HIT),
            plus_one("sojourn", label=_("A longer stay")),
        ),
        (reroll_if_below("set_a_course", Meter.SPIRIT),),
    ),
    "marked": (
        (before("compel make_a_connection", ticks(BONDS, 2), adds=1),),
        (
            after(
                ANY_ACTION,
                on(
                    MISS,
                    do.StepControl(_STAIN, 1),
                    If(at_least(OnCard(_STAIN), 6, _("once it is full")), do.Discard()),
                ),
                when=MISS,
                reroll=Reroll.ANY,
            ),
        ),
        (before("gain_ground", progress(), reroll=Reroll.ANY, once=Once.FIGHT),),
    ),
    "oathbreaker": (
        (
            swear(when=EXTREME, once=Once.EVER, label=_("To redeem you, extreme or epic")),
            Trigger(
                key="milestone",
                moves=frozenset({"reach_a_milestone"}),
                event=Event.MILESTONE,
                when=DEDICATED,
                effects=(do.Momentum(2),),
            ),
            Trigger(
                key="forsake",
                moves=frozenset({"forsake_your_vow"}),
                event=Event.FORSAKEN,
                when=DEDICATED,
                effects=(do.Discard(), do.Mark("oathbreaker", anyway=True)),
            ),
        ),
        (plus_one("secure_an_advantage compel"),),
        (
            fulfil(
                on(HIT, MarkAbility(2)),
                may_on(HIT, option("redeem", label=_("Trade it for +1 to a stat"), then=_REDEEMED)),
                when=EXTREME,
                even_unmarked=True,
            ),
        ),
    ),
    "revenant": (
        (
            before(
                "endure_harm face_death",
                adds=1,
                when=lacks(Meter.HEALTH),
                unasked=True,
                unlocks=(then(when=die_below(Meter.SPIRIT), reroll=Reroll.ACTION_DIE),),
            ),
        ),
        (
            after(
                "take_decisive_action",
                special=Special.CANCELS_DIE,
                at_once=(ResetMomentum(), suffer(keys.ENDURE_STRESS, 2)),
            ),
        ),
        (
            before(
                "gather_information", momentum(1), momentum(1, STRONG_MATCH), rolls=(Stat.HEART,)
            ),
        ),
    ),
    "survivor": (
        (
            before(
                "endure_stress", momentum(1, STRONG), reroll=Reroll.ANY, at_once=(do.Momentum(-1),)
            ),
        ),
        (
            after(
                ANY_ACTION,
                _resolve(WEAK, 1),
                _resolve(STRONG + NO_MATCH, 1),
                _resolve(STRONG_MATCH, 2),
                when=BURNED,
            ),
        ),
        (Standing(forgives=(Impact.TRAUMATIZED, Impact.PERMANENTLY_HARMED)),),
    ),
    "vanguard": (
        (
            printed(),
            Box(key="haven", label=_("haven bonus"), high=2),
            before(
                "seek_safe_haven",
                on(STRONG, do.SetControl("haven", 2)),
                on(WEAK, do.SetControl("haven", 1)),
                key="seek",
                unasked=True,
            ),
            before(
                RECOVERY,
                on(MISS, do.SetControl("haven", 0)),
                label=_("At your haven"),
                adds=OnCard("haven"),
                when=ticked("haven"),
            ),
        ),
        (
            before(
                ANY_ACTION,
                momentum(1, STRONG_MATCH),
                label=_("If you roll +wits"),
                when=rolled_with(Stat.WITS),
                unasked=True,
            ),
        ),
        (before("endure_stress", momentum(1), rolls=(Stat.WITS,)),),
    ),
}
