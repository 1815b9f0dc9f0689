"""Quest moves."""

from forge.rules.conditions import HasImpact, has
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import WITH_A_BOND, swear, with_initiative
from forge.rules.moves import effects as do
from forge.rules.moves.bonds import HaveABond
from forge.rules.moves.harm import MakeByRank
from forge.rules.moves.offers import (
    ALSO_SWORN,
    MoveRules,
    Offer,
    Offers,
    Pick,
    choose,
    may,
    option,
    take,
)
from forge.rules.moves.resting import StartOver
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

_GIVE_UP = option("give_up", do.Make(keys.FORSAKE_YOUR_VOW, "take"))
_TEST = option(
    "test", HaveABond(), do.GoOn(keys.TEST_YOUR_BOND), label=_("If it was sworn to a bond")
)
_MAY_TEST = (Offer((_TEST,), optional=True, if_possible=True),)


def _lifts(burden: str) -> Offers:
    lift = option("lift", do.Clear(burden), label=_("If this was the quest that bound you"))
    return (Offer((lift,), optional=True, when=has(HasImpact(burden))),)


_BURDENS = _lifts(keys.CURSED) + _lifts(keys.TORMENTED)

MOVES = {
    keys.SWEAR_AN_IRON_VOW: with_initiative(
        MoveRules(
            begins=TrackKind.VOW,
            needs_track=True,
            bonuses=(WITH_A_BOND,),
            strong_hit=take(do.Momentum(2)),
            weak_hit=take(do.Momentum(1)),
            miss=choose(option("press_on", do.Momentum(-2), label=_("Press on")), _GIVE_UP),
        )
    ),
    keys.REACH_A_MILESTONE: MoveRules(opening=take(do.Progress(), pick=Pick.VOW)),
    keys.FULFILL_YOUR_VOW: MoveRules(
        strong_hit=take(
            do.EarnExperience((1, 2, 3, 4, 5)), do.Close(), label=_("Vow fulfilled"), then=_BURDENS
        ),
        weak_hit=take(
            do.EarnExperience((0, 1, 2, 3, 4)),
            do.Close(),
            label=_("Vow fulfilled"),
            then=may(option("set_right", do.NextMove(), swear(), label=_("Set things right")))
            + _BURDENS,
        ),
        miss=choose(option("recommit", StartOver(), label=_("Swear it anew")), _GIVE_UP),
    ),
    keys.FORSAKE_YOUR_VOW: MoveRules(
        opening=take(
            do.Close(forsaken=True),
            MakeByRank(keys.ENDURE_STRESS),
            do.ShareTheCost(),
            label=_("Forsake the vow"),
            pick=Pick.VOW,
            then=_MAY_TEST,
        ),
        stages={ALSO_SWORN: take(MakeByRank(keys.ENDURE_STRESS), then=_MAY_TEST)},
    ),
    keys.ADVANCE: MoveRules(opening=take(do.Advance())),
}
