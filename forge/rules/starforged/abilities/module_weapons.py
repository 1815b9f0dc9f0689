"""The starship's weapons."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Box,
    Once,
    Reroll,
)
from forge.rules.abilities.phrases import (
    HIT,
    IN_A_FIGHT,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_STRONG,
    before,
    may_on,
    momentum,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    then,
    tick,
    ticked,
    untick,
    unticked,
)
from forge.rules.conditions import (
    OnCard,
    at_least,
    has,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import If, RollDie
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import (
    Cards,
)
from forge.rules.starforged.abilities.module_rooms import in_place_of_supply
from forge.rules.words import gettext_noop as _

_AMMO = OnCard("ammo")


CARDS: Cards = {
    "grappler": (
        (
            printed(),
            Box(key="charged", label=_("charged")),
            before("ready_grappler", on(HIT, tick("charged")), key="ready", unasked=True),
            before(
                ANY_ACTION,
                label=_("Fire"),
                when=ticked("charged") + unticked("overcharged"),
                automatic=Outcome.STRONG_HIT,
                at_once=(untick("charged"),),
            ),
        ),
        (
            Box(key="overcharged", label=_("overcharged")),
            before(
                "ready_grappler",
                may_on(
                    STRONG,
                    option("overcharge", suffer(keys.SACRIFICE_RESOURCES, 1), tick("overcharged")),
                ),
                key="ready",
                unasked=True,
            ),
            before(
                ANY_ACTION,
                momentum(2),
                progress(HIT + IN_A_FIGHT),
                label=_("Fire"),
                when=ticked("overcharged"),
                automatic=Outcome.STRONG_HIT,
                at_once=(untick("charged"), untick("overcharged")),
            ),
        ),
        (
            before(
                "take_decisive_action",
                label=_("Fire"),
                when=ticked("charged") + unticked("overcharged"),
                at_once=(untick("charged"),),
                reroll=Reroll.ONE_CHALLENGE,
            ),
            before(
                "take_decisive_action",
                key="overcharged",
                label=_("Fire"),
                when=ticked("overcharged"),
                at_once=(
                    untick("charged"),
                    untick("overcharged"),
                    do.Momentum(2),
                    If(IN_A_FIGHT, do.Progress()),
                ),
                reroll=Reroll.ONE_CHALLENGE,
            ),
        ),
    ),
    "heavy_cannons": (
        one_of(
            plus_one("strike", label=_("Strafing run")),
            before(
                "strike", progress(), key="focus", label=_("Focus fire"), at_once=(do.Momentum(-1),)
            ),
        ),
        (
            before(
                "clash",
                progress(),
                label=_("A miss is dire"),
                adds=1,
                counts=WEAK_IS_STRONG,
                once=Once.FIGHT,
            ),
        ),
        (plus_one("compel enter_the_fray gain_ground", momentum(1, STRONG_MATCH)),),
    ),
    "missile_array": (
        (
            before("strike clash", progress(), at_once=(do.StepControl("ammo", -1),)),
            in_place_of_supply("ammo"),
        ),
        (plus_one("gain_ground", needs=has(_AMMO, _("with ammo left"))),),
        (
            Box(key="on_target", label=_("salvo on target")),
            before(
                "take_decisive_action",
                needs=at_least(_AMMO, 3, _("with 3 ammo or more")),
                at_once=(
                    RollDie(_AMMO, tick("on_target"), untick("on_target")),
                    do.SetControl("ammo", 0),
                ),
                unlocks=(
                    then(
                        when=ticked("on_target"),
                        reroll=Reroll.ANY_CHALLENGE,
                        at_once=(untick("on_target"),),
                    ),
                ),
            ),
        ),
    ),
}
