"""Fate moves."""

from dataclasses import replace

from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import endure_harm, endure_stress, lose_supply, suffer
from forge.rules.moves import effects as do
from forge.rules.moves.common import roll_on_table
from forge.rules.moves.keys import table_of
from forge.rules.moves.offers import LOSSES, MoveRules, Pick, choose, may, on_rows, option
from forge.rules.oracles import ODDS
from forge.rules.words import gettext_noop as _

_HARM, _STRESS = option("harm", endure_harm()), option("stress", endure_stress())
_COMPANION = option("companion", suffer(keys.COMPANION_ENDURE_HARM), pick=Pick.COMPANION)
_MOMENTUM = tuple(option(f"momentum_{n}", do.Momentum(-n)) for n in LOSSES)
_SUPPLY = tuple(option(f"supply_{n}", lose_supply(n)) for n in LOSSES)

# A price may be paid in story alone, or go on to any loss.
_HARDSHIP = may(
    _HARM,
    _STRESS,
    _COMPANION,
    option("momentum", label=_("Lose momentum"), then=choose(*_MOMENTUM)),
    option("supply", label=_("Lose supply"), then=choose(*_SUPPLY)),
)
_ROWS = (
    *on_rows(51, offers=choose(*_MOMENTUM)),
    *on_rows(60, offers=choose(_HARM)),
    *on_rows(69, offers=choose(_STRESS)),
    *on_rows(86, offers=choose(*_SUPPLY)),
    *on_rows(95, offers=may(_COMPANION, _HARM)),
)
_ROLL_AGAIN = replace(roll_on_table(keys.PAY_THE_PRICE, _ROWS), label=_("Roll again"))
_AFTER_THE_TABLE = (
    *may(_ROLL_AGAIN, count=None, repeats=True),
    replace(_HARDSHIP[0], instead_of_rows=True),
    *_ROWS,
)

MOVES = {
    keys.ASK_THE_ORACLE: MoveRules(
        opening=choose(
            *(
                option(odds, do.Table(table_of(keys.ASK_THE_ORACLE, odds)), label=label)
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
