"""Stats, condition meters and impacts."""

from collections.abc import Iterable
from enum import StrEnum

STANDARD_ARRAY = (3, 2, 2, 1, 1)
HIGHEST_USUAL_STAT = 5
HIGHEST_STAT = 9
FULL_METER = 5


class Stat(StrEnum):
    EDGE = "edge"
    HEART = "heart"
    IRON = "iron"
    SHADOW = "shadow"
    WITS = "wits"


class Meter(StrEnum):
    HEALTH = "health"
    SPIRIT = "spirit"
    SUPPLY = "supply"


class Impact(StrEnum):
    WOUNDED = "wounded"
    SHAKEN = "shaken"
    UNPREPARED = "unprepared"
    PERMANENTLY_HARMED = "permanently_harmed"
    TRAUMATIZED = "traumatized"
    DOOMED = "doomed"
    TORMENTED = "tormented"
    INDEBTED = "indebted"


BARS_RECOVERY = {
    Meter.HEALTH: Impact.WOUNDED,
    Meter.SPIRIT: Impact.SHAKEN,
    Meter.SUPPLY: Impact.UNPREPARED,
}


def is_standard_array(stats: Iterable[int]) -> bool:
    return tuple(sorted(stats, reverse=True)) == STANDARD_ARRAY
