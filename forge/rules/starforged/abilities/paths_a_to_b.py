"""Paths, from Ace to Brawler."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Box,
    CountAs,
    Declared,
    Reroll,
    Special,
)
from forge.rules.abilities.phrases import (
    HIT,
    MATCH,
    MISS,
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_STRONG,
    after,
    before,
    choose_on,
    die_below,
    instead_on,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    opening,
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
from forge.rules.conditions import HasAbility, OnCard, OnShip, Rolled, at_least, has, lacks
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By, If, RollDie
from forge.rules.moves.offers import Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, Cards, fulfil, mend
from forge.rules.words import gettext_noop as _

_ARMORED = "face_danger react_under_fire clash"
_TAKE_AIM = option(
    "aim",
    By(Rolled.ACTION_DIE, lambda face: do.SetControl("firing", face)),
    label=_("Keep the die"),
)
# Before the roll, so that it can't wipe out the position that the roll gains.
_LOSE_AIM = By(OnCard("firing"), lambda face: do.SetControl("firing", 0) if face else None)


def _augment(box: str, which: str, label: str) -> Declared:
    used = before(
        ANY_ACTION,
        momentum(2, STRONG_MATCH),
        on(MISS + MATCH, tick(box)),
        label=which,
        adds=1,
        when=unticked(box),
        choose_one=True,
    )
    return Box(key=box, label=label), used, mend(box, 3)


CARDS: Cards = {
    "ace": (
        (plus_one("face_danger react_under_fire"),),
        (
            Box(key="firing", label=_("firing position"), high=6),
            before(
                "gain_ground",
                may_on(STRONG + at_least(Rolled.ACTION_DIE, 4, _("with a 4, 5 or 6")), _TAKE_AIM),
                at_once=(_LOSE_AIM,),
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
                    (), option("take", RollDie(3, tick("broken")), label=_("It takes the hit"))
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
        _augment("first_broken", _("The first"), _("first augment broken")),
        _augment("second_broken", _("The second"), _("second augment broken")),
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
            before("make_a_connection", ticks(BONDS, 1, HIT), label=_("Met on a sojourn")),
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
                        If(STRONG, do.Momentum(2)),
                        label=_("Keep hunting"),
                        pick=Pick.DEDICATED_VOW,
                    ),
                    option(
                        "turn",
                        do.Make(keys.FORSAKE_YOUR_VOW, "take"),
                        do.MarkLegacy(BONDS, 2),
                        label=_("Change sides"),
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
}
