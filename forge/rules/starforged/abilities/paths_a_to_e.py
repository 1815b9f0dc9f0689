"""Paths, from Ace to Explorer."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Before,
    Box,
    CountAs,
    Declared,
    Event,
    Reroll,
    Special,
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
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    WEAK,
    WEAK_IS_STRONG,
    after,
    before,
    button,
    choose_on,
    die_below,
    instead_on,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    only_this_on,
    opening,
    plus_one,
    printed,
    progress,
    then,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import HasAbility, OnCard, OnShip, Rolled, at_least, below, has, lacks
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.offers import Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, DISCOVERIES, Cards, fulfil, mend, swear
from forge.rules.words import gettext_noop as _

_ARMORED = "face_danger react_under_fire clash"
_LINKED_STAT = (OnCard("linked_stat"),)
_CARRYING = ticked("carrying")


def _augment(box: str, label: str) -> Declared:
    used = before(
        ANY_ACTION,
        momentum(2, STRONG_MATCH),
        on(MISS + MATCH, tick(box)),
        adds=1,
        when=unticked(box),
        choose_one=True,
    )
    return Box(key=box, label=label), used, mend(box, 3)


def _charge(size: int, label: str) -> Before:
    counts = (
        CountAs(
            Outcome.WEAK_HIT,
            Outcome.STRONG_HIT,
            below(Rolled.LOWER_DIE, size + 1, _("under a low challenge die")),
        ),
        CountAs(
            Outcome.WEAK_HIT,
            Outcome.MISS,
            below(Rolled.ACTION_DIE, size + 1, _("with a low action die")),
        ),
    )
    return before(ANY_ACTION, key=f"charge{size}", label=label, counts=counts)


def _with_the_cargo(move: str, *on_a_weak_hit: do.Effect, pick: Pick | None = None) -> Before:
    risk = do.StepControl("safety", -1)
    return before(
        move,
        instead_on(WEAK + has(OnCard("safety")), option("safety", *on_a_weak_hit, risk, pick=pick)),
        instead_on(MISS + NO_MATCH + has(OnCard("safety")), option("safety", risk)),
        only_this_on(MISS + MATCH, do.StepControl("safety", -2)),
        key=move,
        unasked=_CARRYING,
    )


CARDS: Cards = {
    "ace": (
        (plus_one("face_danger react_under_fire"),),
        (
            Box(key="firing", label=_("firing position"), high=6),
            before(
                "gain_ground",
                may_on(
                    STRONG + at_least(Rolled.ACTION_DIE, 4, _("with a 4, 5 or 6")),
                    option("aim", do.By(Rolled.ACTION_DIE, lambda n: do.SetControl("firing", n))),
                ),
                on(ticked("firing"), do.SetControl("firing", 0)),
                adds=1,
            ),
            before(
                "strike",
                on(NOT_STRONG, do.SetControl("firing", 0)),
                key="fire",
                die=OnCard("firing"),
                when=ticked("firing"),
                for_allies=True,
            ),
        ),
        (before("endure_stress", momentum(1, STRONG), rolls=(OnShip("integrity"),)),),
    ),
    "archer": (
        (
            printed(),
            *one_of(
                *(
                    before(
                        "strike clash",
                        key=f"ammo{n}",
                        adds=n,
                        at_once=(do.StepControl("ammo", -n),),
                    )
                    for n in (1, 2)
                )
            ),
        ),
        (
            before(
                "enter_the_fray",
                progress(),
                rolls=(OnCard("ammo"),),
                at_once=(do.StepControl("ammo", -1),),
            ),
        ),
        (before(ANY_ACTION, momentum(1), die=5, at_once=(do.StepControl("ammo", -1),)),),
    ),
    "armored": (
        (before(_ARMORED, momentum(2, STRONG_MATCH), die=4, when=lacks(HasAbility(1))),),
        (before(_ARMORED, momentum(2, STRONG_MATCH), die=5),),
        (
            opening(
                "endure_harm",
                instead_on(
                    (), option("take", do.RollDie(3, tick("broken")), label=_("It takes the hit"))
                ),
            ),
            mend("broken", 5),
        ),
    ),
    "artist": (
        (
            before(
                ANY_ACTION,
                momentum_or(Meter.SPIRIT, 1, STRONG),
                unlocks=(then(when=die_below(Meter.SPIRIT), reroll=Reroll.ACTION_DIE),),
            ),
        ),
        (before("gather_information secure_an_advantage", adds=2),),
        (printed(),),
    ),
    "augmented": (
        _augment("first_broken", _("first augment broken")),
        _augment("second_broken", _("second augment broken")),
        (
            opening(
                "endure_harm face_death",
                instead_on(unticked("first_broken"), option("first", tick("first_broken"))),
                instead_on(
                    has(HasAbility(1)) + unticked("second_broken"),
                    option("second", tick("second_broken")),
                ),
            ),
        ),
    ),
    "bannersworn": (
        (before("swear_an_iron_vow", ticks(BONDS, 1, HIT), reroll=Reroll.ANY),),
        (
            before("make_a_connection", ticks(BONDS, 1, HIT)),
            before("forge_a_bond", key="bond", special=Special.RAISES_REWARD),
            after(
                "sojourn",
                key="meet",
                when=STRONG_MATCH,
                at_once=(do.GoOn(keys.MAKE_A_CONNECTION),),
                for_allies=True,
            ),
        ),
        (before(ANY_PROGRESS, ticks(BONDS, 1), reroll=Reroll.ONE_CHALLENGE),),
    ),
    "blademaster": (
        (before("clash strike", progress(STRONG_MATCH), adds=1),),
        (
            before("gain_ground", progress(), label=_("Charge"), rolls=(Stat.HEART,)),
            before("gain_ground", momentum(1), key="evade", label=_("Evade"), rolls=(Stat.EDGE,)),
        ),
        (
            before("swear_an_iron_vow", on(HIT, tick("2-oathbound")), adds=1),
            after(
                f"{ANY_ACTION} {ANY_PROGRESS}",
                key="oath",
                when=MISS + ticked("2-oathbound"),
                reroll=Reroll.ANY,
                at_once=(untick("2-oathbound"),),
            ),
        ),
    ),
    "bounty_hunter": (
        (swear(progress(STRONG, Pick.VOW), adds=1), fulfil(special=Special.RAISES_REWARD)),
        (
            before(
                "gather_information",
                choose_on(
                    MATCH,
                    option(
                        "ahead",
                        do.Progress(),
                        do.If(STRONG, do.Momentum(2)),
                        pick=Pick.DEDICATED_VOW,
                    ),
                    option(
                        "turn",
                        do.Make(keys.FORSAKE_YOUR_VOW, "take"),
                        do.MarkLegacy(BONDS, 2),
                        pick=Pick.DEDICATED_VOW,
                    ),
                ),
                adds=1,
            ),
        ),
        (after("take_decisive_action", reroll=Reroll.ONE_CHALLENGE),),
    ),
    "brawler": (
        (plus_one("gain_ground"),),
        one_of(
            before(
                "clash", label=_("Aggressive"), counts=WEAK_IS_STRONG, at_once=(do.Momentum(-2),)
            ),
            before(
                "clash",
                key="defensive",
                label=_("Defensive"),
                counts=(CountAs(Outcome.MISS, Outcome.WEAK_HIT),),
                at_once=(do.Momentum(-2),),
            ),
        ),
        (before("enter_the_fray", progress(), momentum(2, STRONG_MATCH)),),
    ),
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
                when=lacks(OnCard("safety")),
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
                rolls=(OnCard("safety"),),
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
                at_once=(do.ResetMomentum(),),
            ),
        ),
    ),
    "devotant": (
        (
            before(
                "secure_an_advantage gain_ground",
                momentum_or(Meter.SPIRIT, 1),
                momentum_or(Meter.SPIRIT, 1, STRONG_MATCH),
                rolls=_LINKED_STAT,
            ),
        ),
        (
            swear(momentum_or(Meter.SPIRIT, 2), rolls=_LINKED_STAT),
            fulfil(ticks(BONDS, 2, HIT), when=FORMIDABLE),
        ),
        (before("hearten", momentum_or(Meter.SPIRIT, 1, STRONG), rolls=_LINKED_STAT),),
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
                    *(
                        option(f"extra_{move.rpartition('/')[2]}", do.AutomaticHit(move))
                        for move in (keys.HEAL, keys.HEARTEN, keys.REPAIR, keys.RESUPPLY)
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
            before(ANY_ACTION, adds=1, when=ticked("read")),
        ),
        (before("read_heart", momentum(1), progress(HIT + IN_A_FIGHT), unasked=True),),
        (
            before(
                "face_danger",
                momentum(1),
                may_on(HIT, option("ally", do.Recover(Meter.SPIRIT, 2), pick=Pick.ALLY)),
                rolls=(Meter.SPIRIT,),
            ),
        ),
    ),
    "explorer": (
        (
            before("explore_a_waypoint", momentum(1), unasked=True),
            before("finish_an_expedition", ticks(DISCOVERIES, 1, HIT), key="finish", unasked=True),
        ),
        (plus_one("hearten"), button(do.Momentum(1), label=_("A wondrous sight"))),
        (plus_one("secure_an_advantage", momentum(1, STRONG_MATCH)),),
    ),
}
