"""Combat moves."""

from dataclasses import replace

from forge.rules.moves import effects as do
from forge.rules.moves import keys, table_rows
from forge.rules.moves.common import (
    JUST_PAY_THE_PRICE,
    PAY_THE_PRICE,
    roll_or_choose,
    suffer_moves,
)
from forge.rules.moves.offers import (
    Asks,
    MoveRules,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    option,
    take,
)
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import TrackKind

IN_CONTROL = do.Position(in_control=True)
BAD_SPOT = do.Position(in_control=False)

_TURNS_AGAINST_YOU = take(BAD_SPOT, PAY_THE_PRICE)
_OBJECTIVE_LOST = (do.Close(forsaken=True), do.FightOn(in_control=False), PAY_THE_PRICE)
_JOIN = Option(
    "join", (do.JoinFight(), do.GoOn(keys.ENTER_THE_FRAY)), _("Join the fight"), settles=False
)
_ALLIES_JOIN = (Offer((_JOIN,), optional=True, each_ally=True, only_allies=True, if_possible=True),)


def _gain_ground(count: int, position: do.Position) -> Offers:
    return choose(
        option("progress", position, do.Progress(), pick=Pick.FIGHT),
        option("momentum", position, do.Momentum(2)),
        option("next_move", position, do.NextMove()),
        count=count,
    )


MOVES = {
    keys.ENTER_THE_FRAY: MoveRules(
        begins=TrackKind.FIGHT,
        needs_track=True,
        strong_hit=take(do.Momentum(2), IN_CONTROL) + _ALLIES_JOIN,
        weak_hit=choose(option("momentum", do.Momentum(2), BAD_SPOT), option("control", IN_CONTROL))
        + _ALLIES_JOIN,
        miss=take(BAD_SPOT) + _ALLIES_JOIN,
    ),
    keys.GAIN_GROUND: MoveRules(
        can_aid=True,
        strong_hit=_gain_ground(2, do.Position(in_control=True, helper_in_control=True)),
        weak_hit=_gain_ground(1, do.Position(in_control=True, helper_in_control=False)),
        miss=_TURNS_AGAINST_YOU,
    ),
    keys.move("combat/react_under_fire"): MoveRules(
        strong_hit=take(IN_CONTROL, do.Momentum(1)),
        weak_hit=choose(*(replace(o, effects=(BAD_SPOT, *o.effects)) for o in suffer_moves(1))),
        miss=_TURNS_AGAINST_YOU,
    ),
    keys.move("combat/strike"): MoveRules(
        strong_hit=take(do.Progress(2), IN_CONTROL, pick=Pick.FIGHT),
        weak_hit=take(do.Progress(2), BAD_SPOT, pick=Pick.FIGHT),
        miss=_TURNS_AGAINST_YOU,
    ),
    keys.move("combat/clash"): MoveRules(
        strong_hit=take(do.Progress(2), IN_CONTROL, pick=Pick.FIGHT),
        weak_hit=take(do.Progress(), BAD_SPOT, PAY_THE_PRICE, pick=Pick.FIGHT),
        miss=_TURNS_AGAINST_YOU,
    ),
    keys.TAKE_DECISIVE_ACTION: MoveRules(
        worse_in_a_bad_spot=True,
        strong_hit=take(
            do.Close(), do.Momentum(1), do.FightOn(in_control=True), label=_("Objective won")
        ),
        weak_hit=take(
            do.Close(),
            do.FightOn(in_control=False),
            label=_("Objective won, at a cost"),
            then=roll_or_choose(keys.TAKE_DECISIVE_ACTION, table_rows.TAKE_DECISIVE_ACTION),
        ),
        miss=take(*_OBJECTIVE_LOST, label=_("Objective lost")),
    ),
    keys.move("combat/face_defeat"): MoveRules(
        opening=take(
            *_OBJECTIVE_LOST,
            label=_("Objective lost"),
            pick=Pick.FIGHT,
            then=may(
                option(
                    "objective",
                    do.BeginTrack(TrackKind.FIGHT),
                    BAD_SPOT,
                    label=_("Set a new objective"),
                    asks=Asks.TRACK,
                )
            ),
        )
    ),
    keys.move("combat/battle"): MoveRules(
        strong_hit=(Offer((option("take", do.Momentum(2)),), each_ally=True),),
        weak_hit=JUST_PAY_THE_PRICE,
        miss=JUST_PAY_THE_PRICE,
    ),
}
