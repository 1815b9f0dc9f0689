"""Phrases that recur across the moves."""

from dataclasses import replace

from forge.rules.moves import keys
from forge.rules.moves.effects import Effect, GoOn, Make, Momentum, NextMove, Table
from forge.rules.moves.offers import LOSSES, Offers, Option, Pick, choose, option, take
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import Rank

PAY_THE_PRICE = Make(keys.PAY_THE_PRICE)
JUST_PAY_THE_PRICE = take(PAY_THE_PRICE)

ADVANTAGES = (option("momentum", Momentum(2)), option("next_move", NextMove()))


def swear(rank: Rank | None = None) -> GoOn:
    return GoOn(keys.SWEAR_AN_IRON_VOW, {"rank": rank.value} if rank else {})


def suffer(move: str, loss: int) -> Effect:
    return Make(move, LOSSES[loss])


def suffer_moves(loss: int, *, but: str = "") -> tuple[Option, ...]:
    picks = {
        keys.ENDURE_HARM: None,
        keys.ENDURE_STRESS: None,
        keys.LOSE_MOMENTUM: None,
        keys.SACRIFICE_RESOURCES: None,
        keys.WITHSTAND_DAMAGE: Pick.VEHICLE,
        keys.COMPANION_TAKES_A_HIT: Pick.COMPANION,
    }
    return tuple(
        option(move.rpartition("/")[2], suffer(move, loss), pick=pick)
        for move, pick in picks.items()
        if move != but
    )


def roll_on_table(move: str, then: Offers = ()) -> Option:
    return option("table", Table(keys.table_of(move)), label=_("Roll on the table"), then=then)


def roll_or_choose(move: str, rows: Offers = ()) -> Offers:
    """Whoever chooses a row for themselves may take what any of them asks."""
    any_row = tuple(replace(offer, rows=(), optional=True) for offer in rows)
    own = option("own", label=_("Choose from the table"), then=any_row)
    return choose(roll_on_table(move, rows), own)
