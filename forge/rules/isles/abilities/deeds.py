"""Deeds."""

from dataclasses import replace

from forge.rules.abilities.clauses import ANY_ACTION, Amendment, Grant, Once, Reroll, used_box
from forge.rules.abilities.phrases import (
    MISS,
    STRONG,
    STRONG_MATCH,
    action,
    after,
    amend,
    before,
    button,
    choose_on,
    instead_on,
    momentum,
    one_of,
    opening,
    plus_one,
    printed,
    progress,
    reroll_if_below,
    tick,
    ticked,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import Conditions, Now, OnCard, at_least, equal, has, lacks
from forge.rules.isles.abilities.common import (
    DAMAGE_UNSETTLED,
    Cards,
    as_the_price,
    gain,
    gain_momentum,
    mark_ticks,
)
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import (
    Credit,
    Enlist,
    Exchange,
    If,
    MarkAbility,
    PutOutOfAction,
    RaiseStat,
    SpendExperience,
)
from forge.rules.moves.offers import (
    LOSSES,
    Fact,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    option,
    take,
)
from forge.rules.moves.suffer import SIZES, resist
from forge.rules.starforged.abilities.common import BONDS, DISCOVERIES
from forge.rules.words import gettext_noop as _

_BENCH = option("bench", PutOutOfAction(), pick=Pick.SPECIALIST)
_ON_DUTY = has(Now.SPECIALISTS_ON_DUTY)
_POWER = OnCard("power")
_LOSE_POWER = (do.StepControl("power", -1), If(lacks(_POWER, _("at 0")), tick("wrecked")))
_AFLOAT = unticked("wrecked")
_COUNCILS = {
    1: (Reroll.ANY_ONE, _("One specialist")),
    2: (Reroll.ANY_TWO, _("Two specialists")),
    3: (Reroll.ANY, _("Three or more")),
}


def _offset(harm: int) -> Offers:
    """Momentum takes some of the harm, and what is left may be resisted."""
    ways = (
        option(
            f"offset{n}",
            do.Momentum(-n),
            *([do.Lose(Meter.HEALTH, harm - n)] if n < harm else []),
            label=SIZES[harm],
            then=resist(Fact.NO_HEALTH) if n < harm else (),
        )
        for n in range(1, harm + 1)
    )
    return instead_on(equal(Now.LOSS, harm), *ways)


def _refit(key: str, when: Conditions, *first: do.Effect) -> Amendment:
    effects = (*first, do.StepControl("power", 2, unless_full=True))
    return amend("sojourn", key, *effects, beside="repair", when=when, label=_("As a recovery"))


def _enlist(*price: do.Effect, label: str) -> Option:
    """The connections are listed in the story, where there is room for them."""
    joins = option("enlist", *price, Enlist(), pick=Pick.CONNECTION)
    return option("take", label=label, then=may(joins))


CARDS: Cards = {
    "cohort": (
        (
            replace(
                action(_enlist(tick(used_box(0)), label=_("Name your specialist"))),
                when=unticked(used_box(0)),
                once=Once.EVER,
            ),
            as_the_price(_ON_DUTY, _BENCH),
            after(
                "withstand_damage",
                (Offer((_BENCH,), when=MISS, instead=True),),
                when=MISS + _ON_DUTY + DAMAGE_UNSETTLED,
            ),
            button(PutOutOfAction(out=False), key="restore", pick=Pick.SPECIALIST_OUT_OF_ACTION),
        ),
        (action(_enlist(SpendExperience(1), label=_("Add a specialist"))),),
        one_of(
            *(
                before(
                    "secure_an_advantage",
                    key=f"council{n}",
                    label=label,
                    reroll=reroll,
                    when=at_least(Now.SPECIALISTS_ON_DUTY, n),
                )
                for n, (reroll, label) in _COUNCILS.items()
            )
        ),
    ),
    "damned": (
        (
            action(
                option(
                    "take",
                    tick(used_box(0)),
                    label=_("Be remade"),
                    then=may(
                        option("discard", do.Discard(), pick=Pick.ASSET), count=None, repeats=True
                    )
                    + take(Credit(assets=3), label=_("Once two or more are discarded")),
                ),
                key="remake",
                when=unticked(used_box(0)),
                once=Once.EVER,
            ),
            button(
                SpendExperience(1),
                Credit(upgrades=1),
                label=_("For a damned asset"),
                moves="advance",
            ),
        ),
        (before("sojourn", reroll=Reroll.ANY),),
        (
            action(
                option(
                    "take",
                    MarkAbility(2),
                    label=_("The curse is broken"),
                    then=may(
                        option("other", Exchange(0), pick=Pick.ASSET), count=None, repeats=True
                    )
                    + choose(*(option(s.value, RaiseStat(s), Exchange(2)) for s in Stat)),
                ),
                even_unmarked=True,
            ),
        ),
    ),
    "fleet_commander": (
        (
            # Version 0.1 of the pack prints it at 0.
            Grant(key="power", by=4),
            before(ANY_ACTION, rolls=(_POWER,), when=_AFLOAT),
            as_the_price(_AFLOAT, option("take", *_LOSE_POWER)),
            button(*_LOSE_POWER, label=_("The fleet bears a cost"), when=_AFLOAT),
            _refit("refit", _AFLOAT),
            _refit("salvage", ticked("wrecked"), SpendExperience(2), untick("wrecked")),
        ),
        (printed(), Grant(key="power", by=2)),
        (reroll_if_below("undertake_an_expedition", _POWER),),
    ),
    "old_salt": (
        (
            action(
                option(
                    "sail",
                    label=_("Set sail"),
                    then=choose(
                        gain_momentum(2),
                        gain(Meter.SPIRIT, 2),
                        option("both", do.Momentum(1), do.Recover(Meter.SPIRIT, 1)),
                    ),
                ),
                option("land", do.Momentum(-1), label=_("Make landfall")),
            ),
        ),
        (plus_one("secure_an_advantage face_danger"),),
        (
            before(
                ANY_ACTION,
                choose_on(STRONG_MATCH, mark_ticks(DISCOVERIES, 1), mark_ticks(BONDS, 1)),
                adds=1,
            ),
        ),
    ),
    "undead": (
        (
            opening("endure_harm", *map(_offset, LOSSES), key="offset"),
            before("endure_harm", rolls=(Meter.SPIRIT,)),
        ),
        (before(ANY_ACTION, momentum(2), reroll=Reroll.ANY),),
        (
            before(
                "undertake_an_expedition", progress(STRONG, Pick.EXPEDITION), rolls=(Meter.SPIRIT,)
            ),
        ),
    ),
}
