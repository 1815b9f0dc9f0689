"""Combat talents. One that asks only for its weapon is ticked already."""

from forge.rules import reminders
from forge.rules.abilities.clauses import Box, Once, Reroll, Standing
from forge.rules.abilities.phrases import (
    BURNED,
    HIT,
    IN_A_FIGHT,
    NOT_STRONG,
    STRONG,
    WEAK,
    WEAK_IS_MISS,
    after,
    before,
    choose_on,
    instead_on,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    opening,
    plus_one,
    printed,
    rolled_with,
    then,
    tick,
    ticked,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import (
    JustRolled,
    LastResult,
    Now,
    Reminded,
    Rolled,
    Selected,
    Took,
    equal,
    has,
    lacks,
)
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.common import ATTACKS, TURNING_THE_TIDE, Cards, harm
from forge.rules.ironsworn.common import (
    TAKE_INITIATIVE,
    endure_harm,
    endure_stress,
    inflict,
    lose_supply,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import By
from forge.rules.moves.harm import Inflict, YourHarm
from forge.rules.moves.offers import Pick, option
from forge.rules.words import gettext_noop as _

_NOT_BARED = lacks(Reminded(reminders.BARED))
_LIGHT = has(Selected("equipped", "lightly_armored")) + _NOT_BARED
_GEARED = has(Selected("equipped", "geared_for_war")) + _NOT_BARED
_SHIELDED = unticked("destroyed") + _NOT_BARED
_SACRIFICE = _("Give up the shield")

CARDS: Cards = {
    "archer": (
        (
            before(
                "secure_an_advantage",
                momentum(2, STRONG),
                label=_("By instinct"),
                rolls=(Stat.WITS,),
                adds=1,
            ),
            plus_one(
                "secure_an_advantage", key="aim", label=_("By careful aim"), rolls=(Stat.EDGE,)
            ),
        ),
        (
            before(
                ATTACKS,
                harm(2),
                momentum(1),
                reroll=Reroll.ANY,
                at_once=(lose_supply(),),
                once=Once.FIGHT,
            ),
        ),
        (plus_one("resupply"),),
    ),
    "berserker": (
        (plus_one("secure_an_advantage compel"),),
        (
            before(
                ATTACKS,
                harm(1),
                choose_on((), option("harm", endure_harm(1)), option("stress", endure_stress(1))),
            ),
        ),
        (
            before(
                "endure_harm",
                on(
                    STRONG + has(Took(("momentum",)), _("if you take the momentum")),
                    By(Meter.HEALTH, do.Momentum),
                ),
                when=IN_A_FIGHT + has(Meter.HEALTH),
                counts=WEAK_IS_MISS,
            ),
        ),
    ),
    "brawler": (
        (
            before(
                "secure_an_advantage",
                may_on(HIT, option("harm", Inflict(harm=1), pick=Pick.FIGHT)),
                adds=1,
                when=rolled_with(Stat.IRON),
            ),
        ),
        (before("strike", momentum(-1, NOT_STRONG), adds=2, at_once=(YourHarm(2),)),),
        (plus_one("face_danger clash"),),
    ),
    "cutthroat": (
        one_of(before("strike", momentum(1), adds=2), before("strike", harm(2), key="harm")),
        (before("compel face_danger", adds=1),),
        (
            before(
                "secure_an_advantage",
                momentum(1),
                reroll=Reroll.ANY,
                when=rolled_with(Stat.SHADOW),
                once=Once.FIGHT,
            ),
        ),
    ),
    "duelist": (
        (before(ATTACKS, harm(1, STRONG), adds=2, counts=WEAK_IS_MISS),),
        (
            # It is used up by the reroll, and not by a roll that needed none.
            Box(key="displayed", label=_("used this fight"), once=Once.FIGHT),
            before(
                "secure_an_advantage",
                when=rolled_with(Stat.EDGE) + unticked("displayed"),
                unlocks=(then(reroll=Reroll.ANY, at_once=(tick("displayed"),)),),
            ),
        ),
        one_of(
            before("draw_the_circle", adds=2),
            before("draw_the_circle", momentum(2), key="momentum"),
        ),
    ),
    "fletcher": (
        (before("secure_an_advantage", momentum_or(Meter.SUPPLY, 1), adds=1),),
        (before("resupply", adds=2),),
        (
            printed(),
            Box(key="seeker", label=_("seeker")),
            Box(key="ravager", label=_("ravager")),
            before(
                ATTACKS,
                label=_("Seeker"),
                reroll=Reroll.ANY,
                when=ticked("seeker"),
                at_once=(untick("seeker"),),
                for_allies=True,
            ),
            before(
                ATTACKS,
                harm(None, HIT, untick("ravager")),
                key="ravager",
                label=_("Ravager"),
                when=ticked("ravager"),
                for_allies=True,
            ),
        ),
    ),
    "ironclad": (
        (
            Standing(same_as=keys.ENCUMBERED),
            plus_one("endure_harm", when=IN_A_FIGHT + _LIGHT, unasked=True),
            before(
                "endure_harm",
                momentum(1),
                key="geared",
                adds=2,
                when=IN_A_FIGHT + _GEARED,
                unasked=True,
            ),
        ),
        (before("clash", adds=1, when=_GEARED, unasked=True),),
        (before("compel", adds=2),),
    ),
    "long_arm": (
        (plus_one(ATTACKS, rolls=(Stat.EDGE,), at_once=(YourHarm(1),)),),
        (plus_one("secure_an_advantage", when=rolled_with(Stat.EDGE)),),
        (
            before("undertake_a_journey", momentum(1, STRONG), unasked=True),
            after(
                "undertake_a_journey",
                key="ally",
                when=STRONG + has(Now.ALLYS_ROLL),
                at_once=(do.Momentum(1),),
                for_allies=True,
            ),
        ),
    ),
    "shield_bearer": (
        (
            before("face_danger", adds=1, when=_SHIELDED),
            before("clash", momentum(1, STRONG), key="clash", when=_SHIELDED),
        ),
        (plus_one("endure_stress", when=_SHIELDED),),
        (
            Box(key="destroyed", label=_("shield destroyed")),
            Box(key="seized", label=_("used this fight"), once=Once.FIGHT),
            opening(
                "endure_harm",
                instead_on(
                    IN_A_FIGHT + _SHIELDED + unticked("seized"),
                    option(
                        "take", tick("destroyed"), tick("seized"), TAKE_INITIATIVE, label=_SACRIFICE
                    ),
                ),
                instead_on(
                    IN_A_FIGHT + _SHIELDED + ticked("seized"),
                    option("take", tick("destroyed"), label=_SACRIFICE),
                ),
            ),
        ),
    ),
    "skirmisher": (
        (
            before("face_danger", label=_("Then attack at +1"), rolls=(Stat.IRON,)),
            before("face_danger", momentum(1), key="edge", rolls=(Stat.EDGE,)),
            before(
                ATTACKS,
                key="follow",
                label=_("Follow through"),
                adds=1,
                when=has(JustRolled(0, Rolled.RESULT)),
                unasked=True,
            ),
        ),
        (
            before(
                "strike",
                harm(2),
                may_on(
                    HIT,
                    option(
                        "recover", do.GoOn(keys.FACE_DANGER), label=_("Get the spear back (+iron)")
                    ),
                ),
                adds=1,
            ),
        ),
        (plus_one("secure_an_advantage"),),
    ),
    "slinger": (
        (before("enter_the_fray", inflict(2, STRONG)),),
        one_of(
            before(
                "strike",
                on(WEAK, TAKE_INITIATIVE),
                label=_("Keep them off"),
                at_once=(YourHarm(1),),
            ),
            before("strike", harm(1), key="hard", label=_("Hurt them"), at_once=(do.Momentum(-1),)),
        ),
        (before("secure_an_advantage", momentum_or(Meter.SUPPLY, 1), adds=1),),
    ),
    "sunderer": (
        (before(ATTACKS, harm(1), at_once=(do.Momentum(-1),)),),
        (plus_one("compel secure_an_advantage"),),
        (
            printed(),
            Box(key="rune", label=_("rune carved")),
            before(
                ATTACKS, harm(None, HIT, untick("rune")), label=_("The rune"), when=ticked("rune")
            ),
        ),
    ),
    "swordmaster": (
        (before(ATTACKS, harm(2, BURNED + HIT), on(BURNED, do.NextMove()), unasked=True),),
        (before("strike", adds=1, when=equal(LastResult("clash"), 2), unasked=True),),
        (
            plus_one(
                "swear_an_iron_vow",
                may_on(HIT, option("blood", endure_harm(1), do.Momentum(1), label=_("Draw blood"))),
            ),
        ),
    ),
    "thunder_bringer": (
        (plus_one("face_danger secure_an_advantage compel"),),
        (before("strike", momentum(2), on(STRONG, do.NextMove()), at_once=(YourHarm(1),)),),
        (
            before(
                "turn_the_tide strike",
                harm(2, STRONG),
                reroll=Reroll.ANY,
                counts=WEAK_IS_MISS,
                when=TURNING_THE_TIDE,
            ),
        ),
    ),
}
