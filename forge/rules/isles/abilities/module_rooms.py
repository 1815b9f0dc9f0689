"""The ship's modules that are places aboard it."""

from forge.rules.abilities.clauses import ANY_ACTION, Box, ForStowing, Reroll
from forge.rules.abilities.phrases import (
    HIT,
    MATCH,
    STRONG,
    STRONG_MATCH,
    WEAK,
    action,
    after,
    before,
    button,
    may_on,
    momentum,
    momentum_or,
    on,
    opening,
    printed,
    tick,
    ticks,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import OnCard, has, lacks
from forge.rules.isles.abilities.common import (
    Cards,
    always,
    gain_momentum,
    inside,
    next_reroll,
    starforged,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import suffer
from forge.rules.moves.hold import IN_THE_HOLD
from forge.rules.moves.offers import Asks, Offer, choose, may, on_rows, option
from forge.rules.moves.recover import heal
from forge.rules.starforged.abilities.common import BONDS, DISCOVERIES
from forge.rules.words import gettext_noop as _

_TROPHIES = OnCard("trophies")
_SPEND_A_TROPHY = (do.StepControl("trophies", -1),)
_LESSER_COST = choose(gain_momentum(-1), option("supply", suffer(keys.SACRIFICE_RESOURCES, 1)))
_CHEAPER_HEALING = option("take", label=_("Heal, at a cost of only 1"), then=heal(_LESSER_COST))

CARDS: Cards = {
    "improved_galley": (
        (after("set_a_course", reroll=Reroll.ONE_CHALLENGE),),
        (printed(),),
        (always("sojourn", on(STRONG, do.Recover(Meter.SUPPLY, 1))),),
    ),
    "improved_hold": (
        (ForStowing(moves=frozenset({"resupply"}), every=2),),
        (
            printed(),
            opening(
                "sacrifice_resources",
                may_on(
                    lacks(IN_THE_HOLD),
                    option("roll", do.GoOn(inside("module/improved_hold.1.draw_reserves"))),
                ),
            ),
        ),
        (
            action(
                option(
                    "take",
                    do.Table(keys.table_of(keys.ASK_THE_ORACLE, "likely")),
                    label=_("Do the compartments stay hidden?"),
                    then=on_rows(
                        76,
                        offers=may(option("distract", do.GoOn(keys.move("adventure/face_danger")))),
                    ),
                ),
                moves="ask_the_oracle",
            ),
            before("face_danger", label=_("Distract the searchers"), reroll=Reroll.ANY),
        ),
    ),
    "improved_sick_bay": (
        (printed(),),
        (before("heal", (Offer((_CHEAPER_HEALING,), when=WEAK, instead=True),), unasked=True),),
        starforged("module/medbay")[1],
    ),
    "map_room": (
        (
            before(
                "secure_an_advantage gather_information",
                on(HIT, tick("charted")),
                reroll=Reroll.ANY,
            ),
            *next_reroll("charted", _("first leg charted"), "undertake_an_expedition"),
        ),
        (button(do.Momentum(1, whole_crew=True), label=_("Make plans together")),),
        (
            before(
                "hearten",
                momentum_or(Meter.SPIRIT, 1),
                ticks(DISCOVERIES, 2, MATCH),
                rolls=(Stat.WITS,),
            ),
        ),
    ),
    "trophy_vault": (
        (
            Box(key="trophies", label=_("unspent trophies"), high=99),
            action(
                option(
                    "take",
                    do.StepControl("trophies", 1),
                    do.Note(),
                    label=_("Take a trophy"),
                    asks=Asks.TEXT,
                )
            ),
            after(ANY_ACTION, when=has(_TROPHIES), reroll=Reroll.ANY, at_once=_SPEND_A_TROPHY),
        ),
        (
            after(
                ANY_ACTION,
                on(STRONG_MATCH, do.MarkLegacy(BONDS, 2), do.StepControl("trophies", 1)),
                when=has(_TROPHIES),
                reroll=Reroll.ALL,
                at_once=_SPEND_A_TROPHY,
            ),
        ),
        (before(ANY_ACTION, momentum(1), label=_("On a tour of it"), adds=2),),
    ),
}
