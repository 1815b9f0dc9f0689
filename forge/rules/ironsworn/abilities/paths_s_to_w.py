"""Paths, from Shadow-Kin to Wright."""

from dataclasses import replace
from typing import Any

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Box,
    Declared,
    Event,
    Once,
    Reroll,
    Special,
    Trigger,
)
from forge.rules.abilities.phrases import (
    BURNED,
    FORMIDABLE,
    HIT,
    IN_A_FIGHT,
    STRONG,
    WEAK,
    WEAK_IS_MISS,
    action,
    after,
    before,
    button,
    choose_on,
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
from forge.rules.conditions import (
    Now,
    Took,
    has,
    lacks,
)
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.common import (
    BOND_MARKED,
    HOLDER_RELAXED,
    NO_SECOND,
    RELAXED,
    RITUALS,
    TURNING_THE_TIDE,
    Cards,
    calling,
    discount,
    harm,
    more_experience,
    one_reroll,
)
from forge.rules.ironsworn.common import (
    TAKE_INITIATIVE,
    endure_stress,
    lose_supply,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import (
    By,
    ChangeStat,
    MarkBondAgain,
    TakeExperience,
)
from forge.rules.moves.offers import (
    Offers,
    Pick,
    option,
)
from forge.rules.words import gettext_noop as _

_INSIGHT = "secure_an_advantage gather_information"
_CRAFT = "secure_an_advantage face_danger"
_A_STORY = momentum_or(Meter.SPIRIT, 1, RELAXED + HOLDER_RELAXED)
_DEATHBOUND: dict[str, Any] = {
    "reroll": Reroll.ANY,
    "when": ticked("deathbound"),
    "at_once": (untick("deathbound"),),
}


def _with_the_spirit(moves: str, *gives: Offers) -> Declared:
    return (
        before(moves, *gives, adds=1, when=unticked("deepened")),
        before(moves, *gives, key="deepened", adds=2, when=ticked("deepened")),
    )


def _trophy(moves: str, box: str, label: str, **more: Any) -> Declared:
    return (
        Box(key=box, label=label, high=9),
        after(
            moves,
            key=box,
            reroll=Reroll.ANY,
            when=ticked(box),
            at_once=(do.StepControl(box, -1),),
            **more,
        ),
    )


CARDS: Cards = {
    "shadow_kin": (
        (
            Box(key="hardened", label=_("stats changed")),
            button(
                ChangeStat(Stat.HEART, -1),
                ChangeStat(Stat.SHADOW, 2, most=4),
                tick("hardened"),
                when=unticked("hardened"),
            ),
        ),
        (before(RITUALS, adds=1, unasked=True),),
        (
            Box(key="deathbound", label=_("a quest owed to death")),
            before("face_death", rolls=(Stat.SHADOW,)),
            before(
                "face_death",
                on(WEAK + has(Took(("return",)), _("if you come back")), tick("deathbound")),
                key="quest",
                unasked=True,
            ),
            *one_of(
                swear(key="shadow", rolls=(Stat.SHADOW,), **_DEATHBOUND),
                swear(key="heart", label=_("With the usual stat"), **_DEATHBOUND),
            ),
            more_experience(2),
        ),
    ),
    "sighted": (
        (plus_one("face_danger gather_information"),),
        (plus_one("compel forge_a_bond test_your_bond"),),
        one_of(
            plus_one("secure_an_advantage", label=_("Study them")),
            plus_one(
                "secure_an_advantage",
                key="veil",
                label=_("Look deeper"),
                reroll=Reroll.ANY,
                counts=WEAK_IS_MISS,
            ),
        ),
    ),
    "slayer": (
        (plus_one(_INSIGHT),),
        calling(),
        (
            action(
                option("ritual", do.StepControl("for_ritual", 1)),
                option("sojourn", do.StepControl("for_sojourn", 1)),
            ),
            *_trophy(RITUALS, "for_ritual", _("trophy for a ritual"), for_allies=True),
            *_trophy("sojourn", "for_sojourn", _("trophy for a sojourn")),
        ),
    ),
    "spirit_bound": (
        _with_the_spirit(_INSIGHT, momentum(2), on(WEAK, endure_stress(1))),
        _with_the_spirit("face_death", on(STRONG, TakeExperience(1))),
        (
            Box(key="deepened", label=_("link deepened")),
            before(
                "fulfill_your_vow",
                choose_on(
                    HIT,
                    option(
                        "release",
                        By(Now.MARKED_ABILITIES, lambda n: TakeExperience(2 * n)),
                        do.Discard(),
                        label=_("Set them free"),
                    ),
                    option("deepen", tick("deepened"), label=_("Keep them close")),
                ),
                when=FORMIDABLE + unticked("deepened"),
            ),
        ),
    ),
    "storyweaver": (
        (plus_one("secure_an_advantage compel forge_a_bond"),),
        (
            before(
                "make_camp",
                (replace(_A_STORY[0], each_ally=True),),
                unasked=True,
                for_allies=True,
            ),
        ),
        (before("sojourn", label=_("If you add for a bond"), adds=1, with_a_bond=True),),
    ),
    "trickster": (
        (before("face_danger secure_an_advantage compel", adds=1),),
        (before("gather_information", momentum(2), rolls=(Stat.SHADOW,)),),
        one_of(
            before("forge_a_bond", label=_("Keep up the lie"), rolls=(Stat.SHADOW,)),
            before(
                "forge_a_bond",
                on(STRONG + BOND_MARKED, MarkBondAgain(), TakeExperience(1)),
                key="truth",
                label=_("Own up"),
                counts=WEAK_IS_MISS,
            ),
        ),
    ),
    "veteran": (
        (
            Trigger(event=Event.BURNED, when=IN_A_FIGHT, effects=(do.Momentum(1), do.NextMove())),
            after(
                "battle",
                key="battle",
                when=BURNED + lacks(Now.IN_A_FIGHT),
                at_once=(do.Momentum(1), do.NextMove()),
            ),
            # A reward, so that it comes after the weak hit has taken initiative away.
            after(
                ANY_ACTION,
                on(WEAK, TAKE_INITIATIVE),
                key="initiative",
                label=_("Take initiative"),
                when=BURNED + WEAK + IN_A_FIGHT,
                once=Once.FIGHT,
            ),
        ),
        (before("swear_an_iron_vow forge_a_bond", momentum(2), adds=2),),
        (plus_one("resupply"),),
    ),
    "waterborn": (
        (plus_one("face_danger gather_information secure_an_advantage"),),
        (
            before(
                "undertake_a_journey",
                choose_on(
                    STRONG,
                    option("wind", do.Progress(), pick=Pick.EXPEDITION),
                    option("anchor", tick("anchored"), do.GoOn(keys.MAKE_CAMP)),
                    option("bounty", tick("bounty"), do.GoOn(keys.RESUPPLY)),
                ),
                adds=1,
            ),
            *(
                clause
                for move, box, label in (
                    ("make_camp", "anchored", _("at anchor")),
                    ("resupply", "bounty", _("rich waters")),
                )
                for clause in (
                    Box(key=box, label=label, hidden_while_empty=True),
                    before(
                        move,
                        key=box,
                        reroll=Reroll.ANY,
                        when=ticked(box),
                        at_once=(untick(box),),
                        unasked=True,
                    ),
                )
            ),
        ),
        (before("enter_the_fray", reroll=Reroll.ANY),),
    ),
    "wayfinder": (
        (before("undertake_a_journey", momentum(1, STRONG), momentum(1, BURNED), unasked=True),),
        (plus_one(_INSIGHT),),
        calling(),
    ),
    "weaponmaster": (
        (plus_one("secure_an_advantage"),),
        discount("combat_talent", _("trained for a new talent")),
        (before("turn_the_tide strike", harm(2, STRONG), adds=1, when=TURNING_THE_TIDE),),
    ),
    "wildblood": (
        (
            before(
                "face_danger secure_an_advantage gather_information", label=_("Woodcraft"), adds=1
            ),
        ),
        (plus_one("face_danger secure_an_advantage", label=_("Stealth")),),
        (before("make_camp", rolls=(Stat.WITS,), special=Special.ONE_MORE_CHOICE),),
    ),
    "wright": (
        (plus_one(_CRAFT, when=NO_SECOND),),
        (plus_one(_CRAFT, unlocks=(then(adds=1, at_once=(lose_supply(),)),)),),
        (
            button(tick("gift"), label=_("Give what you made"), when=unticked("gift")),
            *one_reroll("compel forge_a_bond test_your_bond", "gift", _("gift given")),
        ),
    ),
}
