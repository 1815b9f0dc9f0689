"""The starship's modules."""

from dataclasses import replace

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Before,
    Box,
    Declared,
    Once,
    Reroll,
    Standing,
)
from forge.rules.abilities.phrases import (
    DANGEROUS,
    EXTREME,
    HIT,
    IN_A_FIGHT,
    MISS,
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    WEAK_IS_STRONG,
    action,
    after,
    before,
    button,
    by_hand,
    choose_on,
    instead_on,
    may_on,
    momentum,
    on,
    one_of,
    only_this_on,
    opening,
    plus_one,
    printed,
    progress,
    reroll_if_below,
    rolled_with,
    then,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.assets import AssetRole
from forge.rules.characters import Impact, Meter, Stat
from forge.rules.conditions import (
    HasImpact,
    Now,
    OnCard,
    OnShip,
    Rolled,
    at_least,
    equal,
    has,
    lacks,
)
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.combat import BAD_SPOT
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Fact, Offers, Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import (
    DISCOVERIES,
    QUESTS,
    SPEND_SUPPLY,
    Cards,
    fulfil,
    out_of_supply,
    swear,
)
from forge.rules.words import gettext_noop as _

INTEGRITY = OnShip("integrity")
_CARGO, _AMMO = OnCard("cargo"), OnCard("ammo")
_UNPREPARED = HasImpact(Impact.UNPREPARED)
_SIX = equal(Rolled.ACTION_DIE, 6, _("with a 6"))
_UNDETECTED = on(STRONG_MATCH, do.Momentum(2), tick("unseen"))


def _in_place_of_supply(meter: str) -> Before:
    """Resupply gives 2, or 1 to a crew that was unprepared."""
    one, two = (do.StepControl(meter, n, unless_full=True) for n in (1, 2))
    return before(
        "resupply",
        instead_on(
            HIT + lacks(_UNPREPARED),
            option("both", two),
            option("one", one, do.Recover(Meter.SUPPLY, 1)),
        ),
        instead_on(HIT + has(_UNPREPARED), option("one", do.Clear(Impact.UNPREPARED), one)),
        key="resupply",
        unasked=True,
    )


def _jettison(cargo: int) -> Offers:
    rest = do.By(
        Now.LOSS, lambda loss: do.Lose(Meter.SUPPLY, loss - cargo) if loss > cargo else None
    )
    return instead_on(
        at_least(_CARGO, cargo) + at_least(Now.LOSS, cargo),
        option("cargo", do.StepControl("cargo", -cargo), rest),
    )


def _project(legacy: Legacy) -> Declared:
    return (
        swear(reroll=Reroll.ANY, when=EXTREME),
        button(do.Progress(), do.Momentum(2), label=_("A crucial find"), pick=Pick.DEDICATED_VOW),
        before(
            "face_danger",
            progress(HIT, Pick.DEDICATED_VOW),
            progress(STRONG_MATCH, Pick.DEDICATED_VOW),
            key="work",
            label=_("Working on the project"),
            adds=1,
        ),
        fulfil(ticks(legacy, 4, HIT), when=EXTREME),
    )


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
    "expanded_hold": (
        (
            before(
                ANY_ACTION, adds=_CARGO, when=has(_CARGO) + rolled_with(Meter.SUPPLY), unasked=True
            ),
            _in_place_of_supply("cargo"),
            action(
                option(
                    "take",
                    SPEND_SUPPLY,
                    do.StepControl("cargo", 1, unless_full=True),
                    label=_("Stow supply just gained"),
                    barred_by=Fact.NO_SUPPLY,
                )
            ),
            opening("sacrifice_resources", *map(_jettison, (1, 2, 3)), key="jettison"),
        ),
        (
            after(
                ANY_ACTION,
                when=NOT_STRONG + has(_CARGO),
                reroll=Reroll.ALL,
                adds=_CARGO,
                at_once=(do.StepControl("cargo", -1),),
            ),
        ),
        one_of(
            *(
                before(
                    ANY_ACTION,
                    momentum(2),
                    key=f"drop{n}",
                    adds=n,
                    when=at_least(_CARGO, n),
                    at_once=(do.StepControl("cargo", -n),),
                )
                for n in (1, 2, 3)
            )
        ),
    ),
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
                    option(
                        "overcharge", SPEND_SUPPLY, tick("overcharged"), barred_by=Fact.NO_SUPPLY
                    ),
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
        (after("take_decisive_action", reroll=Reroll.ONE_CHALLENGE),),
    ),
    "heavy_cannons": (
        one_of(
            plus_one("strike", label=_("Strafing run")),
            before(
                "strike", progress(), key="focus", label=_("Focus fire"), at_once=(do.Momentum(-1),)
            ),
        ),
        (before("clash", progress(), adds=1, counts=WEAK_IS_STRONG, once=Once.FIGHT),),
        (plus_one("compel enter_the_fray gain_ground", momentum(1, STRONG_MATCH)),),
    ),
    "internal_refit": (
        (
            before(
                "undertake_an_expedition",
                (
                    replace(
                        may_on(
                            HIT,
                            option("momentum", do.Momentum(2)),
                            option("spirit", do.Recover(Meter.SPIRIT, 1)),
                        )[0],
                        each_ally=True,
                    ),
                ),
                label=_("The first leg"),
                when=DANGEROUS,
                reroll=Reroll.ANY,
            ),
        ),
        out_of_supply("module/internal_refit.1.draw_reserves"),
        (
            before(
                "enter_the_fray",
                on(STRONG, do.By(INTEGRITY, do.Momentum)),
                progress(STRONG_MATCH),
                reroll=Reroll.ANY,
            ),
        ),
    ),
    "medbay": (
        (reroll_if_below("heal", INTEGRITY),),
        (
            before(
                "heal",
                choose_on(
                    STRONG,
                    option("you", do.Clear(Impact.PERMANENTLY_HARMED)),
                    option("ally", do.Clear(Impact.PERMANENTLY_HARMED), pick=Pick.ALLY),
                ),
            ),
        ),
        (before("face_danger gather_information", momentum(1), reroll=Reroll.ANY),),
    ),
    "missile_array": (
        (
            before("strike clash", progress(), at_once=(do.StepControl("ammo", -1),)),
            _in_place_of_supply("ammo"),
        ),
        (plus_one("gain_ground", needs=has(_AMMO, _("with ammo left"))),),
        (
            Box(key="on_target", label=_("salvo on target")),
            before(
                "take_decisive_action",
                needs=at_least(_AMMO, 3, _("with 3 ammo or more")),
                at_once=(
                    do.RollDie(_AMMO, tick("on_target"), untick("on_target")),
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
            before("enter_the_fray", on(STRONG, do.By(INTEGRITY, do.Momentum))),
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
    "research_lab": (
        (plus_one("secure_an_advantage gather_information"),),
        (after("face_danger", reroll=Reroll.ANY),),
        _project(DISCOVERIES),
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
        (printed(), Standing(moves=frozenset({"withstand_damage"}), absorbs_with="shields")),
        (before("react_under_fire", momentum(2), rolls=(OnCard("shields"),)),),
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
            before(ANY_ACTION, adds=1),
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
                adds=1,
                when=ticked("unseen"),
                at_once=(untick("unseen"),),
                unasked=True,
            ),
        ),
    ),
    "vehicle_bay": (
        (
            Standing(discounts=AssetRole.SUPPORT_VEHICLE),
            before(
                "repair",
                may_on(
                    HIT,
                    option(
                        "battered",
                        do.Switch("battered", on=False),
                        do.Points(-1),
                        pick=Pick.BATTERED_SUPPORT_VEHICLE,
                    ),
                ),
                unasked=True,
            ),
        ),
        (by_hand("ask_the_oracle repair"),),
        (before(ANY_ACTION, momentum(1), reroll=Reroll.ANY),),
    ),
    "workshop": (
        (before("repair", adds=1),),
        (reroll_if_below(ANY_ACTION, INTEGRITY),),
        _project(QUESTS),
    ),
}
