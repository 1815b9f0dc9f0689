"""Fate moves."""

from dataclasses import replace

from forge.rules.moves import effects as do
from forge.rules.moves import keys, table_rows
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
_ROLL_AGAIN = replace(
    roll_on_table(keys.PAY_THE_PRICE, table_rows.PAY_THE_PRICE), label=_("Roll again")
)
_AFTER_THE_TABLE = (
    *may(_ROLL_AGAIN, count=None, repeats=True),
    replace(_HARDSHIP[0], instead_of_rows=True),
    *table_rows.PAY_THE_PRICE,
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
            roll_on_table(keys.PAY_THE_PRICE, _AFTER_THE_TABLE),
        ),
        shortcut="table",
    ),
}
