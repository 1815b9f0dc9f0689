"""Companions."""

from dataclasses import replace

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ROLLS_SUPPLY,
)
from forge.rules.abilities.phrases import (
    HEALTH,
    HIT,
    STORY,
    STRONG,
    before,
    choose_on,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    plus_one,
    rolled_with,
    tick,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import (
    Now,
    has,
    lacks,
)
from forge.rules.ironsworn.abilities.common import (
    ATTACKS,
    FOCUSED,
    RELAXED,
    RITUALS,
    Cards,
    harm,
    one_reroll,
)
from forge.rules.ironsworn.common import (
    inflict,
    lose_supply,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import (
    By,
    IfAble,
)
from forge.rules.moves.harm import MoreHarm, YourHarm
from forge.rules.moves.offers import (
    Pick,
    option,
)
from forge.rules.words import gettext_noop as _

_CAT_IN_CAMP = (
    *on(RELAXED, IfAble(do.Recover(Meter.SPIRIT, 1))),
    *on(FOCUSED, do.Momentum(1)),
)

CARDS: Cards = {
    "cave_lion": (
        (before("resupply", momentum_or(Meter.SUPPLY, 1, STRONG), rolls=(Stat.EDGE,)),),
        (before("enter_the_fray strike", momentum(2), rolls=(Stat.EDGE,)),),
        (
            before(
                "make_camp",
                tuple(replace(offer, each_ally=True) for offer in _CAT_IN_CAMP),
                unasked=True,
                for_allies=True,
            ),
        ),
    ),
    "giant_spider": (
        (plus_one("secure_an_advantage"),),
        (
            before("face_danger", on(HIT, tick("fears")), rolls=(Stat.SHADOW,)),
            *one_reroll("gather_information", "fears", _("fears revealed")),
        ),
        (before("enter_the_fray", inflict(2, STRONG), adds=1, when=rolled_with(Stat.SHADOW)),),
    ),
    "hawk": (
        (before("undertake_a_journey resupply", adds=1),),
        (plus_one("secure_an_advantage", when=rolled_with(Stat.EDGE)),),
        (before("face_danger enter_the_fray", adds=2, when=rolled_with(Stat.WITS)),),
    ),
    "horse": (
        (
            before("face_danger", adds=1, when=rolled_with(Stat.EDGE)),
            before("undertake_a_journey", key="journey", adds=1),
        ),
        (plus_one("enter_the_fray secure_an_advantage", when=rolled_with(Stat.HEART)),),
        (before(ATTACKS, harm(1), adds=1),),
    ),
    "hound": (
        (plus_one("gather_information"),),
        (
            before(
                ATTACKS,
                choose_on(
                    HIT,
                    option("harm", MoreHarm(1), pick=Pick.FIGHT),
                    option("momentum", do.Momentum(1)),
                ),
            ),
        ),
        (before("endure_stress", adds=1),),
    ),
    "kindred": (
        (before(ANY_ACTION, adds=1, when=lacks(Now.IN_A_FIGHT)),),
        (before("clash battle face_danger", adds=1),),
        (before("face_desolation", label=_("If you share a bond"), adds=1),),
    ),
    "mammoth": (
        (before("undertake_a_journey", adds=2, at_once=(do.Momentum(-1),)),),
        (before(ROLLS_SUPPLY, rolls=(HEALTH,)),),
        (before(ATTACKS, harm(1), adds=1),),
    ),
    "owl": (
        (
            before("resupply", momentum(2)),
            plus_one("enter_the_fray", key="ambush", when=rolled_with(Stat.WITS)),
        ),
        one_of(before(RITUALS, adds=1), before(RITUALS, momentum(1), key="momentum")),
        (before("face_death", at_once=(By(HEALTH, do.Momentum),), unasked=True),),
    ),
    "raven": (
        (plus_one("secure_an_advantage face_danger", when=rolled_with(Stat.SHADOW)),),
        (before("face_death", momentum(1), adds=2, unasked=True),),
        STORY,
    ),
    "young_wyvern": (
        (
            before(
                "undertake_a_journey",
                may_on(HIT + has(Meter.SUPPLY), option("feed", lose_supply(), do.Momentum(2))),
                unasked=True,
            ),
        ),
        (before("companion_endure_harm", momentum(1), adds=2, unasked=True),),
        (before("strike", rolls=(Stat.HEART,), at_once=(YourHarm(3),)),),
    ),
}
