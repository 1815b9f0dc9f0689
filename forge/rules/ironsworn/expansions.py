"""The moves of Ironsworn's own expansions: Lodestar's, and those of Delve's that a fight alters."""

from dataclasses import replace

from forge.rules.delving import keys as delve
from forge.rules.delving import moves as delving
from forge.rules.game import TrackRules
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import (
    JUST_PAY_THE_PRICE,
    PAY_THE_PRICE,
    endure_harm,
    endure_stress,
    lose_supply,
    with_initiative,
)
from forge.rules.ironsworn.moves import adventure
from forge.rules.moves import effects as do
from forge.rules.moves import scene_challenge
from forge.rules.moves.offers import MoveRules, choose, may, option, take
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

_LODESTAR = "move:lodestar/"

TRACKS = {
    TrackKind.SCENE: TrackRules(
        category="Scene Challenge",
        ended_by=f"{_LODESTAR}scene_challenge/finish_the_scene",
        verb=_("Finish"),
    )
}

_DELVING = delving.declared(
    pay_the_price=keys.PAY_THE_PRICE, endure_harm=keys.ENDURE_HARM, endure_stress=keys.ENDURE_STRESS
)
_COSTS_OF_THE_PATH = (
    option("delay", label=_("It takes longer")),
    option("harm", endure_harm()),
    option("stress", endure_stress()),
    option("supply", lose_supply()),
    option("complication", label=_("Trouble on arrival")),
)

MOVES = {
    **{
        key: with_initiative(_DELVING[key])
        for key in (delve.DELVE_THE_DEPTHS, delve.CHECK_YOUR_GEAR, delve.ESCAPE_THE_DEPTHS)
    },
    **scene_challenge.declared(_LODESTAR, PAY_THE_PRICE),
    f"{_LODESTAR}adventure/face_danger": adventure.MOVES[keys.FACE_DANGER],
    f"{_LODESTAR}adventure/follow_a_path": MoveRules(
        strong_hit=take(do.Momentum(1)),
        weak_hit=choose(
            *(
                replace(cost, then=may(*(o for o in _COSTS_OF_THE_PATH if o != cost), count=None))
                for cost in _COSTS_OF_THE_PATH
            )
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
}
