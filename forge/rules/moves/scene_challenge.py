"""Scene challenge moves."""

from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import ADVANTAGES, PAY_THE_PRICE
from forge.rules.moves.offers import Asks, Fact, MoveRules, Offers, Pick, choose, only, option, take
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import TrackKind


def _by_match(plain: tuple[do.Effect, ...], matched: tuple[do.Effect, ...]) -> Offers:
    return only(take(*plain, pick=Pick.SCENE), unless=(Fact.MATCH,)) + only(
        take(*matched, pick=Pick.SCENE), when=(Fact.MATCH,)
    )


_BOTH = (do.Momentum(2), do.NextMove())


def declared(pack: str, pay_the_price: do.Effect) -> dict[str, MoveRules]:
    """`pack` is how their ids begin. Ironsworn has the same four from an expansion."""
    tension_rises = _by_match((do.Segments(1), pay_the_price), (do.Segments(2), pay_the_price))
    return {
        f"{pack}scene_challenge/begin_the_scene": MoveRules(
            opening=choose(
                option(
                    "begin",
                    do.BeginTrack(TrackKind.SCENE),
                    label=_("Name the objective"),
                    asks=Asks.TRACK,
                )
            )
        ),
        f"{pack}scene_challenge/face_danger": MoveRules(
            strong_hit=_by_match((do.Progress(),), (do.Progress(2),)),
            weak_hit=take(do.Progress(), do.Segments(1), pick=Pick.SCENE),
            miss=tension_rises,
        ),
        f"{pack}scene_challenge/secure_an_advantage": MoveRules(
            can_aid=True,
            strong_hit=only(take(*_BOTH), unless=(Fact.MATCH,))
            + only(take(*_BOTH, do.Progress(), pick=Pick.SCENE), when=(Fact.MATCH,)),
            weak_hit=choose(*ADVANTAGES),
            miss=tension_rises,
        ),
        f"{pack}scene_challenge/finish_the_scene": MoveRules(
            strong_hit=take(do.Close(), label=_("Scene won")),
            weak_hit=take(do.Close(), pay_the_price, label=_("Scene won")),
            miss=take(do.Close(forsaken=True), pay_the_price, label=_("Scene lost")),
        ),
    }


MOVES = declared(keys.move(""), PAY_THE_PRICE)
