"""The moves that Sundered Isles replaces.

A replacement never inherits its original's outcomes unread, since it may change the numbers.
"""

from dataclasses import replace

from forge.rules.moves import combat, exploration, keys, recover, suffer
from forge.rules.moves import effects as do
from forge.rules.moves.common import JUST_PAY_THE_PRICE
from forge.rules.moves.offers import UNLISTED, MoveRules, Offers, choose, option
from forge.rules.moves.offers import gettext_noop as _

_STARFORGED = {**exploration.MOVES, **combat.MOVES, **suffer.MOVES, **recover.MOVES}
_SAME_OUTCOMES = (
    "exploration/undertake_an_expedition",
    "exploration/set_a_course",
    "combat/enter_the_fray",
    "suffer/withstand_damage",
    "recover/resupply",
)
_SITUATIONS = {
    "facility": _("At a facility"),
    "anchor": _("At anchor"),
    "underway": _("Underway"),
    "under_fire": _("Under fire"),
}


def _key(path: str) -> str:
    return f"move:sundered_isles/{path}"


def _repair(*points: int) -> Offers:
    # Supply buys points only for those who do the work themselves.
    spend = (*recover.MENDING, replace(recover.SPARE_PARTS[0], approaches=(0, UNLISTED)))
    return choose(
        *(
            option(key, do.Points(n), label=label, then=spend)
            for (key, label), n in zip(_SITUATIONS.items(), points, strict=True)
        )
    )


_DISCOVERY, _CHAOS = _key("exploration/make_a_discovery"), _key("exploration/confront_chaos")

MOVES = {
    **{_key(path): _STARFORGED[keys.move(path)] for path in _SAME_OUTCOMES},
    _DISCOVERY: exploration.make_a_discovery(_DISCOVERY),
    _CHAOS: exploration.confront_chaos(_CHAOS),
    _key("recover/repair"): MoveRules(
        strong_hit=_repair(7, 4, 3, 2), weak_hit=_repair(5, 2, 1, 0), miss=JUST_PAY_THE_PRICE
    ),
}
