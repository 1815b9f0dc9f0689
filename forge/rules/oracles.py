"""Ask the Oracle."""

from forge.rules.dice import ORACLE_DIE
from forge.rules.words import gettext_noop as _

ODDS = {
    "small_chance": _("Small chance"),
    "unlikely": _("Unlikely"),
    "fifty_fifty": _("50/50"),
    "likely": _("Likely"),
    "almost_certain": _("Almost certain"),
}
YES_AT_OR_BELOW = {
    "small_chance": 10,
    "unlikely": 25,
    "fifty_fifty": 50,
    "likely": 75,
    "almost_certain": 90,
}


def is_yes(odds: str, value: int, *, high_is_yes: bool = False) -> bool:
    return (ORACLE_DIE + 1 - value if high_is_yes else value) <= YES_AT_OR_BELOW[odds]


def is_match(value: int) -> bool:
    return value == ORACLE_DIE or value % 11 == 0


def clock_segments(odds: str, value: int, *, high_is_yes: bool = False) -> int:
    """How far a clock advances when the oracle is asked whether it does."""
    if not is_yes(odds, value, high_is_yes=high_is_yes):
        return 0
    return 2 if is_match(value) else 1
