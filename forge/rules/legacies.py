"""Legacy tracks and experience. A legacy is counted as every tick ever marked on it."""

from enum import StrEnum

from forge.rules.tracks import BOXES, FULL_TRACK, TICKS_PER_BOX, Rank

ASSET_COST = 3
ABILITY_COST = 2


class Legacy(StrEnum):
    QUESTS = "quests"
    BONDS = "bonds"
    DISCOVERIES = "discoveries"


def reward(rank: Rank, *, one_rank_lower: bool = False, ranks_higher: int = 0) -> int:
    """Each rank beyond epic is one more box."""
    counted = rank - one_rank_lower + ranks_higher
    beyond = max(0, counted - Rank.EPIC)
    return (0, 1, 2, 4, 8, 12)[counted - beyond] + beyond * TICKS_PER_BOX


def experience_earned(ticks: int) -> int:
    """Two for each of the first ten boxes, and one for each box after them."""
    filled = ticks // TICKS_PER_BOX
    return filled + min(filled, BOXES)


def ticks_showing(ticks: int) -> int:
    """The track starts again after its tenth box."""
    return ticks % FULL_TRACK


def ticks_rolled(ticks: int) -> int:
    """A track that has ever been filled rolls as a full one."""
    return min(ticks, FULL_TRACK)


def pay(cost: int, *, windfall: int) -> tuple[int, int]:
    """How much of a cost comes from a windfall, which is spent first, and how much from savings."""
    from_windfall = min(cost, windfall)
    return from_windfall, cost - from_windfall
