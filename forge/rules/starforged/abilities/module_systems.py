"""The starship's engines, defences and sensors."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Box,
    Reroll,
    Standing,
)
from forge.rules.abilities.phrases import (
    MISS,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_STRONG,
    after,
    before,
    button,
    may_on,
    momentum,
    on,
    one_of,
    only_this_on,
    plus_one,
    printed,
    progress,
    rolled_with,
    tick,
    ticked,
    untick,
)
from forge.rules.characters import Stat
from forge.rules.conditions import (
    OnCard,
    Rolled,
    equal,
    has,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By
from forge.rules.moves.combat import BAD_SPOT
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Fact, option
from forge.rules.starforged.abilities.common import (
    Cards,
)
from forge.rules.starforged.abilities.module_rooms import INTEGRITY
from forge.rules.words import gettext_noop as _

_SHIELDS = OnCard("shields")
_SIX = equal(Rolled.ACTION_DIE, 6, _("with a 6"))
_UNDETECTED = on(STRONG_MATCH, do.Momentum(2), tick("unseen"))


CARDS: Cards = {
    "engine_upgrade": (
        (
            before(
                "undertake_an_expedition",
                momentum(1, STRONG),
                momentum(1, STRONG + _SIX),
                when=rolled_with(Stat.EDGE),
                unasked=True,
            ),
        ),
        one_of(
            before("enter_the_fray", momentum(1, STRONG), label=_("Maneuver"), adds=1),
            before("enter_the_fray", momentum(2), key="boost", label=_("Boost")),
        ),
        (
            after(
                ANY_ACTION,
                reroll=Reroll.ANY,
                counts=WEAK_IS_STRONG,
                at_once=(suffer(keys.WITHSTAND_DAMAGE, 2),),
            ),
        ),
    ),
    "overseer": (
        (before("secure_an_advantage gain_ground", momentum(1), rolls=(INTEGRITY,)),),
        (
            before(
                "withstand_damage",
                may_on(
                    (*MISS, Fact.ASSET_AT_ZERO),
                    option(
                        "again",
                        do.Table(keys.table_of(keys.WITHSTAND_DAMAGE)),
                        label=_("Roll on the table again, and keep either"),
                    ),
                ),
                unasked=True,
            ),
        ),
        (before("face_danger", momentum(1), rolls=(INTEGRITY,)),),
    ),
    "reinforced_hull": (
        (before("withstand_damage", momentum(1, STRONG), adds=1, unasked=True),),
        (
            before("enter_the_fray", on(STRONG, By(INTEGRITY, do.Momentum))),
            button(do.Momentum(1), label=_("Arrive where you are known")),
        ),
        (
            plus_one(
                "react_under_fire",
                momentum(1, STRONG_MATCH),
                only_this_on(MISS, BAD_SPOT, tick("broken")),
            ),
        ),
    ),
    "sensor_array": (
        (
            before(
                "undertake_an_expedition",
                reroll=Reroll.ONE_CHALLENGE,
                when=rolled_with(Stat.WITS),
                unasked=True,
            ),
        ),
        one_of(
            plus_one("secure_an_advantage gather_information", label=_("Manual scan")),
            before(
                "secure_an_advantage gather_information",
                momentum(1),
                key="automated",
                label=_("Automated scan"),
                die=INTEGRITY,
                needs=has(INTEGRITY, _("with integrity left")),
            ),
        ),
        (before("enter_the_fray face_danger", momentum(1), rolls=(INTEGRITY,), reroll=Reroll.ANY),),
    ),
    "shields": (
        (
            printed(),
            Standing(moves=frozenset({"withstand_damage"}), absorbs_with="shields"),
            button(do.SetControl("shields", 0), label=_("They fade"), when=has(_SHIELDS)),
        ),
        (
            before(
                "react_under_fire",
                momentum(2),
                rolls=(_SHIELDS,),
                needs=has(_SHIELDS, _("with shields raised")),
            ),
        ),
        (
            before(
                "enter_the_fray",
                may_on(STRONG, option("raise", do.SetControl("shields", 3), do.Momentum(1))),
                unasked=True,
            ),
        ),
    ),
    "stealth_tech": (
        (
            before(ANY_ACTION, label=_("Staying hidden"), adds=1),
            before("enter_the_fray", progress(STRONG), key="ambush", label=_("Ambush"), adds=1),
        ),
        (
            before(
                "undertake_an_expedition",
                reroll=Reroll.ACTION_DIE,
                when=rolled_with(Stat.SHADOW),
                unasked=True,
            ),
        ),
        (
            Box(key="unseen", label=_("still undetected")),
            before(
                "strike",
                _UNDETECTED,
                label=_("Strike true"),
                rolls=(Stat.SHADOW,),
                reroll=Reroll.ANY,
            ),
            before(
                "strike",
                progress(),
                _UNDETECTED,
                key="hard",
                label=_("Strike hard"),
                rolls=(Stat.SHADOW,),
            ),
            before(
                "strike",
                key="unseen",
                label=_("Still undetected"),
                adds=1,
                when=ticked("unseen"),
                at_once=(untick("unseen"),),
                unasked=True,
            ),
        ),
    ),
}
