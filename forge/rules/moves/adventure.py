"""Adventure moves."""

from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import ADVANTAGES, JUST_PAY_THE_PRICE, suffer, suffer_moves
from forge.rules.moves.offers import STORY_ONLY, MoveRules, Pick, choose, option, take

MOVES = {
    keys.move("adventure/face_danger"): MoveRules(
        strong_hit=take(do.Momentum(1)),
        weak_hit=choose(*suffer_moves(1)),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.SECURE_AN_ADVANTAGE: MoveRules(
        can_aid=True,
        strong_hit=take(do.Momentum(2), do.NextMove()),
        weak_hit=choose(*ADVANTAGES),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.move("adventure/gather_information"): MoveRules(
        strong_hit=take(do.Momentum(2)),
        weak_hit=take(do.Momentum(1)),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.move("adventure/compel"): MoveRules(
        strong_hit=take(do.Momentum(1)),
        weak_hit=STORY_ONLY,
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.AID_YOUR_ALLY: MoveRules(
        opening=choose(
            option("secure", do.GoOn(keys.SECURE_AN_ADVANTAGE), pick=Pick.ALLY),
            option("gain_ground", do.GoOn(keys.GAIN_GROUND), pick=Pick.ALLY),
        )
    ),
    keys.move("adventure/check_your_gear"): MoveRules(
        strong_hit=take(do.Momentum(1)),
        weak_hit=choose(
            option("supply", suffer(keys.SACRIFICE_RESOURCES, 1)),
            option("momentum", do.Momentum(-2)),
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
}
