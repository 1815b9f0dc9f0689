"""The moves that Sundered Isles replaces.

A replacement never inherits its original's outcomes unread, since it may change the numbers.
"""

from dataclasses import replace

from forge.rules.moves import combat, exploration, keys, recover, suffer
from forge.rules.moves import effects as do
from forge.rules.moves.common import JUST_PAY_THE_PRICE
from forge.rules.moves.hold import LoseHold
from forge.rules.moves.offers import UNLISTED, Fact, MoveRules, Offers, choose, may, option
from forge.rules.moves.offers import gettext_noop as _

_STARFORGED = {**exploration.MOVES, **combat.MOVES}
_SAME_OUTCOMES = (
    "exploration/undertake_an_expedition",
    "exploration/set_a_course",
    "combat/enter_the_fray",
)
_SITUATIONS = {
    "facility": _("At a facility"),
    "anchor": _("At anchor"),
    "underway": _("Underway"),
    "under_fire": _("Under fire"),
}
_FROM_THE_HOLD = may(
    option("hold", LoseHold(1), do.Points(1), barred_by=Fact.EMPTY_HOLD), count=3, repeats=True
)
# Only those who do the work themselves can buy points. With no hold, their own supply pays.
_OWN_WORK = (0, UNLISTED)
_SPENDING = (
    *recover.MENDING,
    replace(recover.SPARE_PARTS[0], approaches=_OWN_WORK, unless=(Fact.HAS_A_HOLD,)),
    replace(_FROM_THE_HOLD[0], approaches=_OWN_WORK, when=(Fact.HAS_A_HOLD,)),
)


def _key(path: str) -> str:
    return f"move:sundered_isles/{path}"


def _repair(*points: int) -> Offers:
    return choose(
        *(
            option(key, do.Points(n), label=label, then=_SPENDING)
            for (key, label), n in zip(_SITUATIONS.items(), points, strict=True)
        )
    )


_DISCOVERY, _CHAOS = _key("exploration/make_a_discovery"), _key("exploration/confront_chaos")
_DAMAGE = _key("suffer/withstand_damage")

MOVES = {
    **{_key(path): _STARFORGED[keys.move(path)] for path in _SAME_OUTCOMES},
    _DISCOVERY: exploration.make_a_discovery(_DISCOVERY),
    _CHAOS: exploration.confront_chaos(_CHAOS),
    _DAMAGE: suffer.withstand_damage(_DAMAGE, _("If it is destroyed or sunk")),
    _key("recover/resupply"): replace(recover.MOVES[keys.RESUPPLY], draws_on_the_hold=(4,)),
    _key("recover/repair"): MoveRules(
        strong_hit=_repair(7, 4, 3, 2), weak_hit=_repair(5, 2, 1, 0), miss=JUST_PAY_THE_PRICE
    ),
}
