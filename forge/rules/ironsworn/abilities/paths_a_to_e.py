"""Paths, from Animal Kin to Empowered."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Box,
    Event,
    Once,
    Reroll,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    BURNED,
    HIT,
    IN_A_FIGHT,
    MISS,
    NOT_STRONG,
    STRONG,
    action,
    after,
    before,
    choose_on,
    instead_on,
    momentum,
    momentum_or,
    on,
    one_of,
    opening,
    plus_one,
    printed,
    rolled_with,
    swear,
    tick,
    ticked,
    untick,
    unticked,
)
from forge.rules.assets import AssetRole
from forge.rules.characters import Impact, Meter, Stat
from forge.rules.conditions import HasImpact, Now, OnCard, has, lacks
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.common import (
    BOND_MARKED,
    Cards,
    calling,
    harm,
    inside,
    more_experience,
)
from forge.rules.ironsworn.common import endure_stress
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import ChangeStat, MarkBondAgain, TakeExperience
from forge.rules.moves.offers import option
from forge.rules.rolls import Outcome
from forge.rules.words import gettext_noop as _

_WARBAND_BOND = momentum(1, HIT + ticked("bond"))
_STRENGTH = OnCard("strength")
_LOSE_STRENGTH = option("take", do.StepControl("strength", -1), label=_("The warband pays"))
_GODS_STAT = (OnCard("stat"),)
_SHAKEN, _CORRUPTED = HasImpact(Impact.SHAKEN), HasImpact(keys.CORRUPTED)
_MARK_CORRUPTED = option("corrupted", do.Mark(keys.CORRUPTED))
_WITH_BOND_ADDS = (
    "gather_information compel sojourn draw_the_circle swear_an_iron_vow undertake_a_journey"
    " commune tether"
)
_FOCUSES = {"wits": {Stat.WITS: 2}, "heart": {Stat.HEART: 2}, "both": {Stat.WITS: 1, Stat.HEART: 1}}

CARDS: Cards = {
    "animal_kin": (
        (plus_one(ANY_ACTION),),
        (
            Standing(discounts=AssetRole.COMPANION, but=("kindred",)),
            before(
                "forge_a_bond",
                on(STRONG + BOND_MARKED, MarkBondAgain(), TakeExperience(1)),
                label=_("With your companion"),
                needs=has(
                    Now.TRAINED_COMPANION, _("with a companion whose abilities are all marked")
                ),
                automatic=Outcome.STRONG_HIT,
            ),
        ),
        (before(ANY_ACTION, momentum(1), reroll=Reroll.ANY, when=IN_A_FIGHT, once=Once.FIGHT),),
    ),
    "banner_sworn": (
        calling(),
        (plus_one("sojourn make_camp"),),
        (
            plus_one("enter_the_fray"),
            after(ANY_ACTION, key="burn", when=BURNED + IN_A_FIGHT, at_once=(do.Momentum(1),)),
            after(
                "battle",
                key="battle",
                when=BURNED + lacks(Now.IN_A_FIGHT),
                at_once=(do.Momentum(1),),
            ),
        ),
    ),
    "battle_scarred": (
        (
            Box(key="focused", label=_("stats changed")),
            action(
                *(
                    option(
                        f"{lost}_{key}",
                        ChangeStat(lost, -1),
                        *(ChangeStat(stat, by, most=4) for stat, by in gains.items()),
                        tick("focused"),
                    )
                    for lost in (Stat.EDGE, Stat.IRON)
                    for key, gains in _FOCUSES.items()
                ),
                when=unticked("focused"),
            ),
        ),
        (
            Standing(forgives=(keys.MAIMED,), lowers=Meter.HEALTH),
            before(
                "endure_stress", momentum(1, STRONG), when=rolled_with(Stat.HEART), unasked=True
            ),
        ),
        tuple(
            before(
                "endure_harm", momentum(1), key=stat.value, rolls=(stat,), when=lacks(Meter.HEALTH)
            )
            for stat in (Stat.WITS, Stat.HEART)
        ),
    ),
    "blade_bound": (
        (plus_one("enter_the_fray draw_the_circle"),),
        (before("gather_information", momentum(2), on((), endure_stress(2)), adds=1),),
        (before("strike", harm(2), on((), endure_stress(2)), adds=1),),
    ),
    "bonded": (
        (before(_WITH_BOND_ADDS, label=_("If you add for a bond"), adds=1, with_a_bond=True),),
        (Trigger(event=Event.BONDS_BOX_FILLED, effects=(TakeExperience(1), do.Momentum(2))),),
        (
            after(
                f"{ANY_ACTION} {ANY_PROGRESS}",
                choose_on(
                    MISS + lacks(_SHAKEN), option("shaken", do.Mark(Impact.SHAKEN)), _MARK_CORRUPTED
                ),
                choose_on(MISS + has(_SHAKEN) + lacks(_CORRUPTED), _MARK_CORRUPTED),
                on(MISS + has(_SHAKEN) + has(_CORRUPTED), do.GoOn(keys.FACE_DESOLATION)),
                when=MISS,
                reroll=Reroll.ANY,
            ),
        ),
    ),
    "commander": (
        (
            Standing(impact_without="strength"),
            before(
                "face_danger secure_an_advantage compel battle", _WARBAND_BOND, rolls=(_STRENGTH,)
            ),
            before(
                "make_camp sojourn",
                on(HIT, do.StepControl("strength", 1)),
                key="rest",
                unasked=True,
            ),
            opening(
                "pay_the_price endure_harm endure_stress",
                instead_on(has(_STRENGTH), _LOSE_STRENGTH),
                key="cost",
            ),
        ),
        (before("gather_information resupply", _WARBAND_BOND, rolls=(_STRENGTH,)),),
        (
            Box(key="bond", label=_("bond with the warband")),
            before(
                "forge_a_bond",
                on(HIT + BOND_MARKED, tick("bond")),
                label=_("With the warband"),
                when=unticked("bond"),
            ),
        ),
    ),
    "dancer": (
        (
            Box(key="audience", label=_("audience charmed")),
            before(
                "secure_an_advantage",
                momentum(2),
                on(STRONG, tick("audience")),
                label=_("Dance"),
                adds=1,
                when=rolled_with(Stat.EDGE),
            ),
            before(
                ANY_ACTION,
                key="audience",
                label=_("With one who watched"),
                adds=2,
                when=ticked("audience"),
                at_once=(untick("audience"),),
            ),
        ),
        (plus_one("face_danger", when=IN_A_FIGHT + rolled_with(Stat.EDGE)),),
        (
            printed(),
            after(
                ANY_PROGRESS,
                when=HIT,
                at_once=(do.GoOn(inside("path/dancer.2.commemorate")),),
                for_allies=True,
            ),
        ),
    ),
    "devotant": (
        (before("secure_an_advantage", momentum(2), rolls=_GODS_STAT),),
        (
            *one_of(
                swear(reroll=Reroll.ANY, rolls=_GODS_STAT),
                swear(key="heart", label=_("With the usual stat"), reroll=Reroll.ANY),
            ),
            more_experience(1),
        ),
        (before("sojourn", momentum(1), rolls=_GODS_STAT),),
    ),
    "empowered": (
        (after("sojourn", when=NOT_STRONG, reroll=Reroll.ALL, adds=1),),
        (plus_one("compel"),),
        (before("forge_a_bond swear_an_iron_vow", momentum_or(Meter.SPIRIT, 1), adds=1),),
    ),
}
