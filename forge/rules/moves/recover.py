"""Recover moves."""

from forge.rules.characters import Meter
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import JUST_PAY_THE_PRICE, PAY_THE_PRICE, suffer, swear
from forge.rules.moves.offers import (
    UNLISTED,
    Fact,
    MoveRules,
    Offer,
    Offers,
    Pick,
    choose,
    may,
    only,
    option,
    take,
)
from forge.rules.moves.offers import gettext_noop as _

_RECOVER_MOVES = tuple(
    option(move.rpartition("/")[2], do.AutomaticHit(move))
    for move in (keys.HEAL, keys.HEARTEN, keys.REPAIR, keys.RESUPPLY)
)
_SAFE_REFUGE = (Offer(_RECOVER_MOVES, choose=2, repeats=True, each_ally=True),)


def heal(then: Offers = ()) -> Offers:
    """Who can be the patient follows from how the move was rolled."""
    mend = do.Recover(Meter.HEALTH, 3, if_impaired=2)
    you = option("you", mend, then=then)
    ally = option("ally", mend, pick=Pick.ALLY, then=then)
    companion = option(
        "companion",
        do.StepControl("health", 3),
        do.Switch("out_of_action", on=False, anyway=True),
        pick=Pick.CREATURE,
        then=then,
    )
    other = option("other", label=_("Someone else recovers"), then=then)
    return (
        Offer((you,), approaches=(0, 1)),
        Offer((companion,), approaches=(2,)),
        Offer((ally, companion, other), approaches=(3,)),
        Offer((you, ally, companion), approaches=(UNLISTED,)),
    )


def _hearten(*cost: do.Effect) -> Offers:
    alone = take(do.Recover(Meter.SPIRIT, 2, if_impaired=1), *cost)
    in_company = take(do.Recover(Meter.SPIRIT, 3, if_impaired=2), *cost)
    return only(alone, unless=(Fact.IN_SOJOURN,)) + only(in_company, when=(Fact.IN_SOJOURN,))


_RESUPPLY = choose(
    option("supply", do.Recover(Meter.SUPPLY, 2, if_impaired=1)),
    option("item", do.Momentum(1), label=_("The thing you need")),
)

MENDING = may(
    option("battered", do.Switch("battered", on=False), do.Points(-2), pick=Pick.BATTERED),
    option("module", do.Switch("broken", on=False), do.Points(-2), pick=Pick.BROKEN_MODULE),
    option(
        "integrity",
        do.StepControl("integrity", 1, unless_full=True),
        do.Points(-1),
        pick=Pick.VEHICLE,
    ),
    option(
        "companion",
        do.StepControl("health", 1, unless_full=True),
        do.Switch("out_of_action", on=False, anyway=True),
        do.Points(-1),
        pick=Pick.MACHINE,
    ),
    option("device", do.Points(-3), label=_("Mend a device")),
    option("patch", do.Points(-2), label=_("Patch a device, with a flaw")),
    count=None,
    repeats=True,
)
SPARE_PARTS = may(
    option("supply", do.Lose(Meter.SUPPLY, 1), do.Points(1), barred_by=Fact.NO_SUPPLY),
    count=3,
    repeats=True,
)
_REPAIRS = MENDING + SPARE_PARTS


def _repair(facility: int, field: int, under_fire: int) -> Offers:
    return choose(
        option("facility", do.Points(facility), label=_("At a facility"), then=_REPAIRS),
        option("field", do.Points(field), label=_("In the field"), then=_REPAIRS),
        option("under_fire", do.Points(under_fire), label=_("Under fire"), then=_REPAIRS),
    )


MOVES = {
    keys.SOJOURN: MoveRules(
        strong_hit=_SAFE_REFUGE,
        weak_hit=(Offer(_RECOVER_MOVES, each_ally=True, among_allies=3),),
        miss=choose(
            option("done", label=_("Do what they ask"), then=_SAFE_REFUGE),
            option("sworn", swear(), label=_("Promise what they ask"), then=_SAFE_REFUGE),
            option("price", PAY_THE_PRICE),
        ),
    ),
    keys.HEAL: MoveRules(
        strong_hit=heal(),
        weak_hit=heal(
            then=choose(
                option("momentum", do.Momentum(-2)),
                option("supply", suffer(keys.SACRIFICE_RESOURCES, 2)),
            )
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.HEARTEN: MoveRules(
        strong_hit=_hearten(), weak_hit=_hearten(do.Momentum(-1)), miss=JUST_PAY_THE_PRICE
    ),
    keys.RESUPPLY: MoveRules(strong_hit=_RESUPPLY, weak_hit=_RESUPPLY, miss=JUST_PAY_THE_PRICE),
    keys.REPAIR: MoveRules(
        strong_hit=_repair(5, 3, 2), weak_hit=_repair(3, 1, 0), miss=JUST_PAY_THE_PRICE
    ),
}
