"""Adventure moves."""

from forge.rules import reminders
from forge.rules.characters import Meter
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import (
    JUST_PAY_THE_PRICE,
    WITH_A_BOND,
    endure_harm,
    endure_stress,
    lose_supply,
    with_initiative,
)
from forge.rules.moves import effects as do
from forge.rules.moves.harm import Remind
from forge.rules.moves.offers import (
    UNLISTED,
    Fact,
    MoveRules,
    Offer,
    Offers,
    Pick,
    choose,
    option,
    take,
)
from forge.rules.moves.resting import Recuperate, StartOver
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

_ARRIVE = (Offer((option("arrive", do.Arrive()),), optional=True, if_possible=True),)
_IN_CAMP = (
    option("recuperate", Recuperate(1), label=_("Recuperate")),
    option("partake", lose_supply(), Recuperate(1), label=_("Partake"), barred_by=Fact.NO_SUPPLY),
    option("relax", do.Recover(Meter.SPIRIT, 1), label=_("Relax")),
    option("focus", do.Momentum(1), label=_("Focus")),
    option("prepare", Remind(reminders.PREPARED), label=_("Prepare")),
)


def _heal(then: Offers = ()) -> Offers:
    """Who can be the patient follows from how the move was rolled."""
    mend = do.Recover(Meter.HEALTH, 2, if_impaired=2)
    you = option("you", mend, then=then)
    ally = option("ally", mend, pick=Pick.ALLY, then=then)
    companion = option(
        "companion",
        do.StepControl("health", 2),
        do.Switch(keys.OUT_OF_ACTION, on=False, anyway=True),
        pick=Pick.CREATURE,
        then=then,
    )
    other = option("other", label=_("Someone else recovers"), then=then)
    return (
        Offer((ally, companion, other), approaches=(0,)),
        Offer((you,), approaches=(1,)),
        Offer((you, ally, companion, other), approaches=(UNLISTED,)),
    )


_ANYWHERE = {
    keys.FACE_DANGER: MoveRules(
        strong_hit=take(do.Momentum(1)),
        weak_hit=choose(
            option("momentum", do.Momentum(-1)),
            option("harm", endure_harm(1)),
            option("stress", endure_stress(1)),
            option("supply", lose_supply()),
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.SECURE_AN_ADVANTAGE: MoveRules(
        can_aid=True,
        strong_hit=choose(option("next_move", do.NextMove()), option("momentum", do.Momentum(2))),
        weak_hit=take(do.Momentum(1)),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.GATHER_INFORMATION: MoveRules(
        bonuses=(WITH_A_BOND,),
        strong_hit=take(do.Momentum(2)),
        weak_hit=take(do.Momentum(1)),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.HEAL: MoveRules(
        strong_hit=_heal(),
        weak_hit=_heal(
            then=choose(option("supply", lose_supply()), option("momentum", do.Momentum(-1)))
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
}

MOVES = {
    **{key: with_initiative(rules) for key, rules in _ANYWHERE.items()},
    keys.RESUPPLY: MoveRules(
        strong_hit=take(do.Recover(Meter.SUPPLY, 2)),
        weak_hit=choose(
            option("two", do.Recover(Meter.SUPPLY, 2), do.Momentum(-2)),
            option("one", do.Recover(Meter.SUPPLY, 1), do.Momentum(-1)),
            option("none", label=_("Go without")),
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.MAKE_CAMP: MoveRules(
        strong_hit=(Offer(_IN_CAMP, choose=2, each_ally=True),),
        weak_hit=(Offer(_IN_CAMP, each_ally=True),),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.UNDERTAKE_A_JOURNEY: MoveRules(
        begins=TrackKind.EXPEDITION,
        travels=True,
        bonuses=(WITH_A_BOND.named(_("You set out from a community that you share a bond with")),),
        strong_hit=choose(
            option("steady", do.Progress(), pick=Pick.EXPEDITION),
            option("speed", do.Progress(), do.Momentum(1), lose_supply(), pick=Pick.EXPEDITION),
        ),
        weak_hit=take(do.Progress(), lose_supply(), pick=Pick.EXPEDITION),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.REACH_YOUR_DESTINATION: MoveRules(
        strong_hit=choose(
            option("next_move", do.Close(), do.NextMove(), label=_("Journey finished")),
            option("momentum", do.Close(), do.Momentum(1), label=_("Journey finished")),
        )
        + _ARRIVE,
        weak_hit=take(do.Close(), label=_("Journey finished")) + _ARRIVE,
        miss=choose(
            option("go_on", StartOver(), label=_("Travel on")),
            option("abandon", do.Close(forsaken=True), label=_("Abandon the journey")),
        ),
    ),
}
