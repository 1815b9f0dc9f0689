"""Rituals. A box on the card holds what was cast, for as long as it lasts."""

from typing import Any

from forge.rules.abilities.clauses import ANY_ACTION, Box, Clause, Declared, Reroll, Special
from forge.rules.abilities.phrases import (
    HEALTH,
    HIT,
    STORY,
    STRONG,
    before,
    button,
    choose_on,
    momentum,
    on,
    plus_one,
    printed,
    progress,
    rolled_with,
    tick,
    ticked,
    untick,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import Conditions, OnCard, at_least, has
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.abilities.common import (
    ATTACKS,
    CHANGES_THE_OTHERS,
    NO_SECOND,
    ON_A_ONE,
    OWN_CARD,
    RITUAL_MOVES,
    SECOND,
    Cards,
    harm,
    one_reroll,
)
from forge.rules.ironsworn.common import endure_stress
from forge.rules.moves import effects as do
from forge.rules.moves.harm import YourHarm
from forge.rules.moves.keys import table_of
from forge.rules.moves.offers import Offer, Offers, Option, Pick, option
from forge.rules.words import gettext_noop as _

PELTS = {
    Stat.EDGE: _("pelt’s add to edge"),
    Stat.HEART: _("pelt’s add to heart"),
    Stat.IRON: _("pelt’s add to iron"),
    Stat.SHADOW: _("pelt’s add to shadow"),
    Stat.WITS: _("pelt’s add to wits"),
}
_SPENT = on(ON_A_ONE, untick("active"))
_ACTIVE = ticked("active")
_ESSENCE: dict[str, Any] = {
    "rolls": (OnCard("essence"),),
    "at_once": (do.StepControl("essence", -1),),
}
_POINT = do.Points(-1)


def _practised(ritual: str) -> Declared:
    return (plus_one(RITUAL_MOVES[ritual], unasked=True),)


def _cast(label: str, *clauses: Clause) -> Declared:
    return printed(), Box(key="active", label=label), *clauses


def _pelt(stat: Stat) -> Declared:
    box = stat.value
    return (
        Box(key=box, label=PELTS[stat], high=2, hidden_while_empty=True),
        before(
            ANY_ACTION,
            on(ON_A_ONE, do.SetControl(box, 0)),
            key=box,
            adds=OnCard(box),
            when=ticked(box) + rolled_with(stat),
            for_allies=True,
        ),
    )


def _drink(when: Conditions, *options: Option) -> Offers:
    return (Offer(options, choose=None, optional=True, repeats=True, when=HIT + when),)


_FOR_YOURSELF = (
    option("health", do.Recover(Meter.HEALTH, 1), _POINT),
    option("momentum", do.Momentum(1), _POINT),
)
_FOR_OTHERS = (
    option("ally_health", do.Recover(Meter.HEALTH, 1), _POINT, pick=Pick.ALLY),
    option("ally_momentum", do.Momentum(1), _POINT, pick=Pick.ALLY),
    option("companion", do.StepControl("health", 1), _POINT, pick=Pick.CREATURE),
)


def _ward(by: int, odds: str, when: Conditions) -> Declared:
    asked = do.Table(table_of(keys.ASK_THE_ORACLE, odds))
    return (
        button(
            do.Momentum(by),
            untick("crossing"),
            key="crossing",
            label=_("A foe crosses"),
            when=ticked("crossing") + when,
        ),
        before(
            ATTACKS,
            harm(by, HIT, untick("harm")),
            label=_("Within the ward"),
            when=ticked("harm") + when,
        ),
        button(
            asked,
            untick("trap"),
            key="trap",
            label=_("Is the foe trapped?"),
            moves="ask_the_oracle",
            when=ticked("trap") + when,
        ),
    )


CARDS: Cards = {
    "augur": (
        (printed(),),
        (
            Box(key="guided", label=_("guided by crows")),
            before("augur", on(HIT, tick("guided")), unasked=True),
            before(
                "undertake_a_journey",
                key="journey",
                adds=1,
                when=ticked("guided"),
                at_once=(untick("guided"),),
                unasked=True,
            ),
        ),
        _practised("augur"),
    ),
    "awakening": (
        _cast(
            _("awake"),
            Box(key="unruly", label=_("unruly")),
            before(
                ANY_ACTION,
                choose_on(
                    ON_A_ONE + ticked("unruly"),
                    option("take", do.GoOn(keys.FACE_DANGER), label=_("Master it (+heart)")),
                ),
                adds=2,
                when=_ACTIVE + has(HEALTH),
            ),
        ),
        (printed(),),
        _practised("awakening"),
    ),
    "bind": (
        (printed(), *(clause for stat in PELTS for clause in _pelt(stat))),
        CHANGES_THE_OTHERS,
        _practised("bind"),
    ),
    "communion": (
        _cast(
            _("spirit present"),
            before(ANY_ACTION, label=_("With the spirit"), adds=1, when=_ACTIVE),
        ),
        STORY,
        _practised("communion"),
    ),
    "divination": (
        _cast(
            _("runes read"), before("gather_information compel forge_a_bond", adds=1, when=_ACTIVE)
        ),
        STORY,
        _practised("divination"),
    ),
    "invoke": (
        (printed(), before("secure_an_advantage face_danger", momentum(1), **_ESSENCE)),
        (before("compel", **_ESSENCE),),
        (before("invoke", on(HIT, do.StepControl("essence", 1)), adds=1, unasked=True),),
    ),
    "keen": (
        _cast(
            _("weapon keened"),
            before(ATTACKS, harm(1), _SPENT, when=_ACTIVE, unasked=OWN_CARD, for_allies=True),
        ),
        (
            Box(key="boon", label=_("first blow to come")),
            before(
                "draw_the_circle enter_the_fray battle",
                momentum(2),
                adds=1,
                when=_ACTIVE + ticked("boon"),
                at_once=(untick("boon"),),
                for_allies=True,
            ),
        ),
        _practised("keen"),
    ),
    "leech": (
        _cast(
            _("rune drawn"),
            Box(key="thirst", label=_("rune thirsts"), is_impact=True),
            before(
                ATTACKS,
                harm(2),
                _drink((), *_FOR_YOURSELF),
                _drink(SECOND, *_FOR_OTHERS),
                reroll=Reroll.ANY,
                special=Special.HARM_IS_POINTS,
                when=_ACTIVE,
                at_once=(untick("active"), untick("thirst")),
            ),
        ),
        CHANGES_THE_OTHERS,
        _practised("leech"),
    ),
    "lightbearer": (
        (
            printed(),
            before(
                ANY_ACTION, adds=2, when=ticked("light"), at_once=(do.StepControl("light", -1),)
            ),
        ),
        tuple(
            before(
                ATTACKS,
                key=f"light{n}",
                rolls=(n,),
                when=at_least(OnCard("light"), n),
                at_once=(do.StepControl("light", -n), YourHarm(1 + n)),
            )
            for n in range(1, 7)
        ),
        _practised("lightbearer"),
    ),
    "scry": (
        _cast(
            _("vision in the flames"),
            *(
                before(
                    "gather_information",
                    key=stat.value,
                    rolls=(stat,),
                    when=_ACTIVE,
                    at_once=(untick("active"),),
                )
                for stat in (Stat.SHADOW, Stat.WITS)
            ),
        ),
        STORY,
        _practised("scry"),
    ),
    "shadow_walk": (
        (printed(), *one_reroll(ANY_ACTION, "active", _("veiled"))),
        (
            Box(key="paths", label=_("on the hidden paths")),
            before(
                "undertake_a_journey",
                progress(STRONG, Pick.EXPEDITION),
                on((), endure_stress(1)),
                rolls=(Stat.SHADOW,),
                when=ticked("paths"),
            ),
            before(
                "reach_your_destination",
                key="arrive",
                when=ticked("paths"),
                at_once=(untick("paths"),),
                unasked=True,
            ),
        ),
        _practised("shadow_walk"),
    ),
    "sway": (
        _cast(
            _("their need is known"),
            before(
                "compel",
                on(STRONG + SECOND, tick("confided")),
                reroll=Reroll.ANY,
                when=_ACTIVE,
                at_once=(untick("active"),),
            ),
        ),
        one_reroll("gather_information", "confided", _("they confide in you")),
        _practised("sway"),
    ),
    "talisman": (
        (
            printed(),
            Box(key="charm", label=_("charm’s add"), high=2),
            before(
                ANY_ACTION,
                on(ON_A_ONE, do.SetControl("charm", 0)),
                adds=OnCard("charm"),
                when=ticked("charm"),
                for_allies=True,
            ),
        ),
        STORY,
        _practised("talisman"),
    ),
    "tether": (
        _cast(
            _("tethered"),
            *(
                before(
                    "undertake_a_journey",
                    momentum(1),
                    key=value.value,
                    rolls=(value,),
                    when=_ACTIVE,
                )
                for value in (Meter.SPIRIT, Stat.HEART)
            ),
            before("reach_your_destination", momentum(2, STRONG), key="arrive", when=_ACTIVE),
            before(
                "face_desolation",
                key="lost",
                when=_ACTIVE,
                at_once=(untick("active"),),
                unasked=True,
            ),
        ),
        (before("sojourn", reroll=Reroll.ANY, when=_ACTIVE),),
        _practised("tether"),
    ),
    "totem": (
        _cast(
            _("bound together"),
            plus_one(ANY_ACTION, _SPENT, label=_("With a companion’s ability"), when=_ACTIVE),
        ),
        STORY,
        _practised("totem"),
    ),
    "visage": (
        _cast(
            _("painted"),
            before("secure_an_advantage compel", momentum(1), _SPENT, adds=2, when=_ACTIVE),
        ),
        (before("strike clash battle", _SPENT, adds=1, when=_ACTIVE),),
        _practised("visage"),
    ),
    "ward": (
        (
            printed(),
            Box(key="crossing", label=_("momentum when crossed")),
            Box(key="harm", label=_("more harm within")),
            Box(key="trap", label=_("may trap a foe")),
            *_ward(1, "likely", NO_SECOND),
        ),
        _ward(2, "almost_certain", SECOND),
        _practised("ward"),
    ),
}
