"""Fate moves."""

from dataclasses import replace

from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import (
    roll_on_table,
    suffer_moves,
)
from forge.rules.moves.offers import (
    MoveRules,
    choose,
    may,
    option,
)
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.oracles import ODDS

# A price may be paid in story alone, or go on to any suffer move.
_HARDSHIP = may(
    option("minor", label=_("Suffer a minor loss"), then=choose(*suffer_moves(1))),
    option("serious", label=_("Suffer a serious loss"), then=choose(*suffer_moves(2))),
    option("major", label=_("Suffer a major loss"), then=choose(*suffer_moves(3))),
)

MOVES = {
    keys.ASK_THE_ORACLE: MoveRules(
        opening=choose(
            *(
                option(odds, do.Table(keys.table_of(keys.ASK_THE_ORACLE, odds)), label=label)
                for odds, label in ODDS.items()
            )
        )
    ),
    keys.PAY_THE_PRICE: MoveRules(
        opening=choose(
            option("obvious", label=_("The obvious happens"), then=_HARDSHIP),
            option("oracle", do.GoOn(keys.ASK_THE_ORACLE), then=_HARDSHIP),
            replace(
                roll_on_table(keys.PAY_THE_PRICE),
                then=may(
                    replace(roll_on_table(keys.PAY_THE_PRICE), label=_("Roll again")),
                    count=None,
                    repeats=True,
                )
                + _HARDSHIP,
            ),
        )
    ),
}
