"""Paths, from Masked to Ritualist."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Box,
    CountAs,
    Declared,
    Event,
    Once,
    Reroll,
    Special,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    BURNED,
    DEDICATED,
    EXTREME,
    HIT,
    STRONG,
    after,
    before,
    choose_on,
    may_on,
    momentum,
    on,
    one_of,
    plus_one,
    printed,
    rolled_with,
    swear,
    ticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import OnCard, Selected, has, lacks
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.common import (
    ON_A_ONE,
    RITUALS,
    Cards,
    discount,
    fulfil,
    inside,
)
from forge.rules.ironsworn.common import endure_stress, lose_supply, suffer
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import MarkAbility, OnOtherCard, RaiseStat, ResetMomentum
from forge.rules.moves.offers import choose, option
from forge.rules.rolls import Outcome
from forge.rules.words import gettext_noop as _

_MASKS = {
    "thunderwood": (Stat.EDGE, Meter.HEALTH),
    "bloodwood": (Stat.IRON, Meter.HEALTH),
    "ghostwood": (Stat.SHADOW, Meter.SPIRIT),
    "whisperwood": (Stat.WITS, Meter.SPIRIT),
}
_REDEEMED = choose(*(option(stat.value, RaiseStat(stat), do.Discard()) for stat in Stat))
_DOUBTED = choose_on(ON_A_ONE, option("take", label=_("Someone doubts you")))


def _masked(by: int) -> Declared:
    return one_of(
        *(
            before(
                ANY_ACTION,
                on(ON_A_ONE, do.Lose(meter, by)),
                key=wood,
                adds=by,
                when=has(Selected("material", wood)) + rolled_with(stat),
            )
            for wood, (stat, meter) in _MASKS.items()
        )
    )


CARDS: Cards = {
    "masked": (
        _masked(1),
        _masked(2),
        (before("face_death face_desolation", rolls=(OnCard("material"),)),),
    ),
    "oathbreaker": (
        (
            swear(when=EXTREME, once=Once.EVER, label=_("To redeem you, extreme or epic")),
            Trigger(
                key="milestone",
                moves=frozenset({"reach_a_milestone"}),
                event=Event.MILESTONE,
                when=DEDICATED,
                effects=(do.Momentum(2),),
            ),
        ),
        (plus_one("secure_an_advantage compel"),),
        (
            fulfil(
                on(HIT, MarkAbility(2)),
                may_on(HIT, option("redeem", label=_("Trade it for +1 to a stat"), then=_REDEEMED)),
                when=EXTREME,
                even_unmarked=True,
            ),
        ),
    ),
    "outcast": (
        (printed("out_of_supply"), Standing(scrapes_by=inside("path/outcast.0.scrape_by"))),
        (
            before(
                "sojourn",
                reroll=Reroll.ANY,
                counts=(CountAs(Outcome.STRONG_HIT, Outcome.WEAK_HIT),),
            ),
        ),
        (before("reach_your_destination", momentum(2, STRONG), unasked=True),),
    ),
    "pretender": (
        (
            printed(),
            Box(key="identity", label=_("false identity’s add"), high=2),
            before(ANY_ACTION, _DOUBTED, adds=OnCard("identity"), when=ticked("identity")),
        ),
        (before("sojourn", momentum(1), rolls=(Stat.SHADOW,), when=ticked("identity")),),
        (before("secure_an_advantage", reroll=Reroll.ANY),),
    ),
    "revenant": (
        (
            before(
                "endure_harm face_death",
                momentum(2, BURNED),
                adds=1,
                when=lacks(Meter.HEALTH),
                unasked=True,
            ),
        ),
        (before(ANY_ACTION, adds=1),),
        (
            after(
                "end_the_fight",
                special=Special.CANCELS_DIE,
                at_once=(ResetMomentum(), endure_stress(2)),
            ),
        ),
    ),
    "rider": (
        (plus_one("heal face_danger"),),
        (
            after(
                "undertake_a_journey",
                adds=1,
                at_once=(OnOtherCard("horse", suffer(keys.COMPANION_ENDURE_HARM, 1)),),
            ),
        ),
        (plus_one("secure_an_advantage", when=rolled_with(Stat.WITS)),),
    ),
    "ritualist": (
        (plus_one("secure_an_advantage"),),
        (before(RITUALS, adds=1, at_once=(lose_supply(),)),),
        discount("ritual", _("tattooed for a new ritual")),
    ),
}
