"""Paths, from Courier to Explorer."""

from typing import Any

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Before,
    Box,
    CountAs,
    Event,
    Reroll,
    Trigger,
)
from forge.rules.abilities.phrases import (
    AT_MAX_MOMENTUM,
    DEDICATED,
    FORMIDABLE,
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    NO_MATCH,
    STRONG,
    STRONG_MATCH,
    WEAK,
    before,
    button,
    choose_on,
    instead_on,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    only_this_on,
    plus_one,
    printed,
    progress,
    swear,
    then,
    tick,
    ticked,
    ticks,
    untick,
)
from forge.rules.characters import Meter
from forge.rules.conditions import OnCard, Rolled, below, has, lacks
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import ResetMomentum
from forge.rules.moves.offers import Pick, choose, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, DISCOVERIES, Cards, fulfil
from forge.rules.words import gettext_noop as _

_LINKED_STAT: dict[str, Any] = {
    "rolls": (OnCard("linked_stat"),),
    "needs": has(OnCard("linked_stat"), _("once you have chosen the stat on its card")),
}
_CARRYING, _SAFETY = ticked("carrying"), OnCard("safety")
_EXTRA_RECOVERY = choose(
    *(
        option(move.rpartition("/")[2], do.AutomaticHit(move))
        for move in (keys.HEAL, keys.HEARTEN, keys.REPAIR, keys.RESUPPLY)
    )
)


def _charge(size: int, label: str) -> Before:
    counts = (
        CountAs(
            Outcome.WEAK_HIT,
            Outcome.STRONG_HIT,
            below(Rolled.LOWER_DIE, size + 1, _("if a challenge die is at most the charge")),
        ),
        CountAs(
            Outcome.WEAK_HIT,
            Outcome.MISS,
            below(Rolled.ACTION_DIE, size + 1, _("if only the action die is")),
        ),
    )
    return before(ANY_ACTION, key=f"charge{size}", label=label, counts=counts)


def _with_the_cargo(move: str, *on_a_weak_hit: do.Effect, pick: Pick | None = None) -> Before:
    risk = do.StepControl("safety", -1)
    return before(
        move,
        instead_on(WEAK, option("safety", *on_a_weak_hit, risk, pick=pick)),
        instead_on(MISS + NO_MATCH, option("safety", risk)),
        only_this_on(MISS + MATCH, do.StepControl("safety", -2)),
        key=move,
        when=has(_SAFETY),
        unasked=_CARRYING,
    )


CARDS: Cards = {
    "courier": (
        (
            Box(key="carrying", label=_("on a mission")),
            swear(at_once=(do.SetControl("safety", 5), tick("carrying"))),
            _with_the_cargo("undertake_an_expedition", do.Progress(), pick=Pick.EXPEDITION),
            _with_the_cargo("set_a_course"),
            button(
                do.Progress(2),
                do.SetControl("safety", 3),
                label=_("Overcome the threat"),
                pick=Pick.DEDICATED_VOW,
                when=_CARRYING + lacks(_SAFETY),
            ),
            Trigger(
                key="ended",
                event=Event.TRACK_BEGUN_OR_CLOSED,
                when=DEDICATED + _CARRYING,
                effects=(untick("carrying"),),
            ),
        ),
        (before("fulfill_your_vow", progress(HIT, Pick.UNBONDED, times=2)),),
        (
            before(
                "sojourn",
                choose_on(
                    STRONG,
                    option("safety", do.StepControl("safety", 1)),
                    option("momentum", do.Momentum(1)),
                ),
                rolls=(_SAFETY,),
                when=has(_SAFETY),
            ),
        ),
    ),
    "demolitionist": (
        one_of(_charge(1, _("Charge 1")), _charge(2, _("Charge 2")), _charge(3, _("Charge 3"))),
        (plus_one(ANY_ACTION),),
        (
            before(
                "take_decisive_action",
                reroll=Reroll.ANY_CHALLENGE,
                needs=AT_MAX_MOMENTUM,
                at_once=(ResetMomentum(),),
            ),
        ),
    ),
    "devotant": (
        (
            before(
                "secure_an_advantage gain_ground",
                momentum_or(Meter.SPIRIT, 1),
                momentum_or(Meter.SPIRIT, 1, STRONG_MATCH),
                **_LINKED_STAT,
            ),
        ),
        (
            swear(momentum_or(Meter.SPIRIT, 2), **_LINKED_STAT),
            fulfil(ticks(BONDS, 2, HIT), when=FORMIDABLE),
        ),
        (before("hearten", momentum_or(Meter.SPIRIT, 1, STRONG), **_LINKED_STAT),),
    ),
    "diplomat": (
        (swear(progress(STRONG, Pick.VOW), adds=1), fulfil(ticks(BONDS, 2, HIT), when=FORMIDABLE)),
        (before(ANY_ACTION, adds=1, unlocks=(then(when=MISS, reroll=Reroll.ALL, adds=2),)),),
        (
            before("make_a_connection", adds=1, unasked=True),
            before(
                "sojourn",
                choose_on(
                    STRONG_MATCH,
                    option("momentum", do.Momentum(2)),
                    option(
                        "extra",
                        label=_("One more recovery, a sure strong hit"),
                        then=_EXTRA_RECOVERY,
                    ),
                ),
                key="sojourn",
                adds=1,
                unasked=True,
            ),
        ),
    ),
    "empath": (
        (
            printed(),
            Box(key="read", label=_("read in this scene")),
            before("read_heart", on(STRONG, tick("read")), key="read", unasked=True),
            before(ANY_ACTION, label=_("With the one you read"), adds=1, when=ticked("read")),
        ),
        (before("read_heart", momentum(1), progress(HIT + IN_A_FIGHT), unasked=True),),
        (
            before(
                "face_danger",
                momentum(1),
                may_on(
                    HIT,
                    option(
                        "ally", do.Recover(Meter.SPIRIT, 2), label=_("For an ally"), pick=Pick.ALLY
                    ),
                ),
                rolls=(Meter.SPIRIT,),
            ),
        ),
    ),
    "explorer": (
        (
            before("explore_a_waypoint", momentum(1), unasked=True),
            before("finish_an_expedition", ticks(DISCOVERIES, 1, HIT), key="finish", unasked=True),
        ),
        (
            plus_one("hearten", label=_("A wondrous sight")),
            button(do.Momentum(1), label=_("A wondrous sight")),
        ),
        (plus_one("secure_an_advantage", momentum(1, STRONG_MATCH)),),
    ),
}
