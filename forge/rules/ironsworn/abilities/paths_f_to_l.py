"""Paths, from Fated to Loyalist."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Box,
    Event,
    Reroll,
    Special,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    HIT,
    MISS,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_MISS,
    after,
    before,
    button,
    instead_on,
    momentum,
    momentum_or,
    on,
    one_of,
    plus_one,
    swear,
    then,
    tick,
    ticked,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import Now, OnCard, Took, has
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.common import (
    ALLYS_CARD,
    HOLDER,
    HOLDER_PARTOOK,
    NOT_HOLDER,
    PARTOOK,
    TURNING_THE_TIDE,
    Cards,
    calling,
    fulfil,
    prompt,
)
from forge.rules.ironsworn.common import lose_supply
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import (
    By,
    ChangeStat,
    Dedicate,
    ForHolder,
    IfAble,
    Prompt,
    RollDie,
    TakeExperience,
)
from forge.rules.moves.offers import Offer, Pick, option
from forge.rules.moves.resting import Recuperate
from forge.rules.rolls import Outcome
from forge.rules.words import gettext_noop as _

_BACKGROUND = has(Now.BACKGROUND_VOW, _("for your background vow"))
_MILESTONE = frozenset({"reach_a_milestone"})
_WEALTH = OnCard("wealth")
_HAS_SUPPLY = has(Meter.SUPPLY, _("with supply left"))
_MORE_HEALTH = IfAble(do.Recover(Meter.HEALTH, 1))
_STRONGER_REMEDY = (
    *on(has(Took(("you",)), _("for yourself")), _MORE_HEALTH),
    *on(has(Took(("ally",)), _("for an ally")), _MORE_HEALTH, pick=Pick.ALLY),
    *on(
        has(Took(("companion",)), _("for a companion")),
        do.StepControl("health", 1),
        pick=Pick.CREATURE,
    ),
)
# An ally's supply is given back, along with any debility that spending it marked.
_ALLYS_MEAL = Offer(
    (
        option(
            "take", _MORE_HEALTH, do.Recover(Meter.SUPPLY, 1, if_impaired=1), label=_("For an ally")
        ),
    ),
    when=PARTOOK + HOLDER_PARTOOK + NOT_HOLDER,
    each_ally=True,
)
_OWN_MEAL = Offer((option("take", Recuperate(1)),), when=PARTOOK + HOLDER, each_ally=True)


def _experience_owed(boxes: int) -> do.Effect:
    """The card counts what it has paid, so that no box pays twice."""
    owed = boxes // 2
    return By(OnCard("paid"), lambda paid: TakeExperience(owed - paid) if owed > paid else None)


def _note_as_paid(boxes: int) -> do.Effect:
    return By(OnCard("paid"), lambda paid: do.SetControl("paid", max(paid, boxes // 2)))


CARDS: Cards = {
    "fated": (
        (
            Box(key="spared", label=_("cheated fate"), is_impact=True),
            before(
                "face_death face_desolation",
                when=unticked("spared"),
                needs=has(Now.BACKGROUND_VOW_IS_OPEN, _("while your background vow is open")),
                automatic=Outcome.STRONG_HIT,
                at_once=(tick("spared"),),
            ),
            Trigger(
                key="milestone",
                moves=_MILESTONE,
                event=Event.MILESTONE,
                when=_BACKGROUND + ticked("spared"),
                effects=(untick("spared"),),
            ),
            button(Dedicate(), label=_("This is the background vow"), pick=Pick.VOW),
        ),
        (
            Trigger(
                moves=_MILESTONE,
                event=Event.MILESTONE,
                when=_BACKGROUND,
                effects=(Prompt(1, "reward"),),
            ),
            prompt(
                "reward",
                option("momentum", do.Momentum(2)),
                option("spirit", do.Recover(Meter.SPIRIT, 1)),
            ),
        ),
        (
            Box(key="paid", label=_("experience taken"), high=5),
            Trigger(
                key="box",
                event=Event.BOX_FILLED,
                when=_BACKGROUND,
                effects=(
                    By(Now.FILLED_BOXES, _experience_owed),
                    By(Now.FILLED_BOXES, _note_as_paid),
                ),
            ),
            after("fulfill_your_vow", when=_BACKGROUND, reroll=Reroll.ANY),
        ),
    ),
    "fortune_hunter": (
        (
            swear(label=_("For pay"), adds=1),
            fulfil(
                on(
                    HIT,
                    By(Now.RANK, lambda rank: do.StepControl("wealth", rank or 1)),
                ),
                label=_("Collect your pay"),
            ),
            before(
                ANY_ACTION,
                key="spend",
                adds=_WEALTH,
                when=has(_WEALTH),
                at_once=(do.StepControl("wealth", -1),),
            ),
        ),
        (
            button(
                do.StepControl("wealth", -1),
                do.Recover(Meter.SUPPLY, 2),
                label=_("Trade"),
                when=has(_WEALTH),
            ),
        ),
        (
            before(
                "resupply",
                instead_on(
                    STRONG_MATCH,
                    option(
                        "take", IfAble(do.Recover(Meter.SUPPLY, 1)), do.StepControl("wealth", 1)
                    ),
                ),
            ),
        ),
    ),
    "herbalist": (
        one_of(
            before("heal", adds=2, needs=_HAS_SUPPLY),
            before("heal", _STRONGER_REMEDY, key="health", needs=_HAS_SUPPLY),
        ),
        (
            before(
                "heal",
                momentum_or(
                    Meter.SPIRIT,
                    1,
                    HIT + has(Took(("ally", "companion", "other")), _("if you treat another")),
                ),
                unasked=True,
            ),
        ),
        (before("make_camp", (_OWN_MEAL, _ALLYS_MEAL), unasked=True, for_allies=True),),
    ),
    "honorbound": (
        (plus_one(f"turn_the_tide {ANY_ACTION}", when=TURNING_THE_TIDE, unasked=True),),
        (plus_one("secure_an_advantage compel"),),
        (
            Box(key="lost", label=_("maximum spirit lost"), high=5),
            Standing(lowers=Meter.SPIRIT, box="lost"),
            after(
                "fulfill_your_vow",
                on(MISS, do.StepControl("lost", 1)),
                when=MISS,
                reroll=Reroll.ONE_CHALLENGE,
            ),
            before(
                "fulfill_your_vow",
                on(STRONG, do.SetControl("lost", 0)),
                key="recover",
                when=ticked("lost"),
                unasked=True,
            ),
        ),
    ),
    "improviser": (
        (before("check_your_gear", momentum(1), rolls=(Stat.WITS,)),),
        (
            plus_one(
                "secure_an_advantage face_danger", unlocks=(then(adds=1, at_once=(lose_supply(),)),)
            ),
        ),
        (before(ANY_ACTION, momentum(1, STRONG), adds=2, counts=WEAK_IS_MISS),),
    ),
    "infiltrator": (
        (plus_one(ANY_ACTION),),
        (before("gather_information secure_an_advantage", momentum(1), rolls=(Stat.SHADOW,)),),
        (before("resupply", momentum_or(Meter.SUPPLY, 1), rolls=(Stat.SHADOW,)),),
    ),
    "lorekeeper": (
        one_of(
            plus_one("secure_an_advantage gather_information", label=_("From memory")),
            before(
                "secure_an_advantage gather_information",
                momentum(1),
                key="search",
                label=_("After hours of study"),
                adds=2,
            ),
        ),
        calling(),
        (
            Box(key="browsed", label=_("used")),
            button(
                ChangeStat(Stat.WITS, 1),
                tick("browsed"),
                RollDie(3, Prompt(2, "price")),
                label=_("Read what is forbidden"),
                when=unticked("browsed"),
            ),
            prompt(
                "price",
                option("corrupted", do.Mark(keys.CORRUPTED)),
                option("desolation", tick("desolate"), do.GoOn(keys.FACE_DESOLATION)),
            ),
            Box(key="desolate", label=_("desolation to face"), hidden_while_empty=True),
            before(
                "face_desolation",
                special=Special.IGNORES_MOMENTUM,
                when=ticked("desolate"),
                at_once=(untick("desolate"),),
                unasked=True,
            ),
        ),
    ),
    "loyalist": (
        (plus_one("aid_your_ally", unasked=True),),
        (
            before(
                "endure_stress",
                on(HIT, ForHolder(do.Momentum(1))),
                adds=1,
                when=ALLYS_CARD,
                for_allies=True,
            ),
        ),
        (after(ANY_PROGRESS, special=Special.LENDS_DIE, for_allies=True),),
    ),
}
