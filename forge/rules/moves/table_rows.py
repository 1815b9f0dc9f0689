"""What the rows of the moves' tables ask for. A row that is not here is only story."""

from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import roll_on_table, suffer, suffer_moves
from forge.rules.moves.offers import (
    LOSSES,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    on_rows,
    option,
)
from forge.rules.moves.offers import gettext_noop as _


def _any_size(move: str, pick: Pick | None = None) -> tuple[Option, ...]:
    name = move.rpartition("/")[2]
    return tuple(option(f"{name}_{n}", suffer(move, n), pick=pick) for n in LOSSES)


def _if_possible(options: tuple[Option, ...]) -> Offers:
    return (Offer(options, optional=True, if_possible=True),)


def _go_on(move: str) -> Option:
    return option(move.rpartition("/")[2], do.GoOn(move))


def _for_all_aboard(offers: Offers) -> Offers:
    """The pilot must. Only the allies know whether they were aboard."""
    allies = (Offer(one.options, optional=True, each_ally=True, only_allies=True) for one in offers)
    return (*offers, *allies)


_DEATH, _REPAIR = _go_on(keys.FACE_DEATH), _go_on(keys.REPAIR)
_VEHICLE_DAMAGE = _any_size(keys.WITHSTAND_DAMAGE, Pick.VEHICLE)
_CAUGHT_IN_IT = (*_any_size(keys.ENDURE_HARM), _DEATH)
_SHAKEN_UP = (keys.ENDURE_HARM, keys.ENDURE_STRESS, keys.COMPANION_TAKES_A_HIT)

PAY_THE_PRICE = (
    *on_rows(51, offers=_if_possible(_any_size(keys.COMPANION_TAKES_A_HIT, Pick.COMPANION))),
    *on_rows(57, offers=_if_possible(_VEHICLE_DAMAGE)),
    *on_rows(63, offers=choose(*_VEHICLE_DAMAGE)),
    *on_rows(69, offers=choose(*_any_size(keys.SACRIFICE_RESOURCES))),
    *on_rows(75, offers=choose(*_any_size(keys.ENDURE_HARM))),
    *on_rows(82, offers=choose(*_any_size(keys.ENDURE_STRESS))),
    *on_rows(89, offers=choose(*_any_size(keys.LOSE_MOMENTUM))),
)

TAKE_DECISIVE_ACTION = on_rows(1, offers=choose(*suffer_moves(2)))

_DYING = (
    *on_rows(1, offers=choose(_DEATH)),
    *on_rows(11, offers=choose(_go_on(keys.HEAL), _DEATH)),
    *on_rows(21, offers=may(_DEATH)),
)
_AGAIN = option(
    "again", *roll_on_table(keys.ENDURE_HARM).effects, label=_("Roll again"), then=_DYING
)
ENDURE_HARM = (*_DYING, *on_rows(36, offers=may(_AGAIN, count=None, repeats=True)))

ENDURE_STRESS = (
    *on_rows(1, offers=choose(_go_on(keys.FACE_DESOLATION))),
    *on_rows(11, offers=choose(_go_on(keys.FORSAKE_YOUR_VOW))),
)

WITHSTAND_DAMAGE = (
    *on_rows(1, offers=_for_all_aboard(choose(*_CAUGHT_IN_IT))),
    *on_rows(11, 26, offers=(Offer(_CAUGHT_IN_IT, optional=True, each_ally=True),)),
    *on_rows(26, 56, offers=choose(_REPAIR)),
    *on_rows(41, offers=choose(_go_on(keys.RESUPPLY))),
    *on_rows(
        71,
        offers=_for_all_aboard(
            choose(*(o for o in suffer_moves(2) if keys.move(f"suffer/{o.key}") in _SHAKEN_UP))
        ),
    ),
    *on_rows(86, offers=choose(option("supply", suffer(keys.SACRIFICE_RESOURCES, 2)))),
)
