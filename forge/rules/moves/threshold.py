"""Threshold moves."""

from forge.rules.characters import Impact
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import swear
from forge.rules.moves.offers import STORY_ONLY, MoveRules, Offers, Pick, choose, may, option, take
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import Rank


def _threshold(burden: Impact, lost: str) -> MoveRules:
    return MoveRules(
        strong_hit=STORY_ONLY,
        weak_hit=choose(
            option("sacrifice", do.Retire(), label=_("A last, noble act")),
            option(
                "return", do.Mark(burden, anyway=True), swear(Rank.EXTREME), label=_("Come back")
            ),
        ),
        miss=take(do.Retire(), label=lost),
    )


_SALVAGE = do.Salvage(at_least=3, kinds=("command_vehicle", "module", "support_vehicle"))


def _lose_the_ship(*cost: do.Effect) -> Offers:
    docked = option(
        "docked", do.Discard(salvage=True), label=_("It was docked"), pick=Pick.SUPPORT_VEHICLE
    )
    favour = choose(
        option("accept", _SALVAGE, *cost, label=_("Accept the help")),
        option("refuse", label=_("Go without")),
    )
    return take(do.Wreck(), then=may(docked, count=None, repeats=True) + favour)


_IN_DEBT = _lose_the_ship(do.Mark(Impact.INDEBTED, anyway=True), swear(Rank.EXTREME))

MOVES = {
    keys.move("threshold/face_death"): _threshold(Impact.DOOMED, _("You die")),
    keys.move("threshold/face_desolation"): _threshold(Impact.TORMENTED, _("You are lost")),
    keys.OVERCOME_DESTRUCTION: MoveRules(
        strong_hit=_lose_the_ship(do.Advance()), weak_hit=_IN_DEBT, miss=_IN_DEBT
    ),
}
