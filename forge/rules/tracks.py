"""Progress tracks: ten boxes of four ticks."""

from enum import IntEnum, StrEnum

BOXES = 10
TICKS_PER_BOX = 4
FULL_TRACK = BOXES * TICKS_PER_BOX


class TrackKind(StrEnum):
    VOW = "vow"
    EXPEDITION = "expedition"
    FIGHT = "fight"
    CONNECTION = "connection"
    SCENE = "scene"
    PLAIN = "plain"
    SITE = "site"


class Rank(IntEnum):
    TROUBLESOME = 1
    DANGEROUS = 2
    FORMIDABLE = 3
    EXTREME = 4
    EPIC = 5

    @property
    def ticks(self) -> int:
        """What marking progress once is worth."""
        return (12, 8, 4, 2, 1)[self - 1]

    @property
    def raised(self) -> "Rank":
        return Rank(min(self + 1, Rank.EPIC))


def add_ticks(ticks: int, more: int) -> int:
    return max(0, min(FULL_TRACK, ticks + more))


def mark_progress(ticks: int, rank: Rank, times: int = 1) -> int:
    return add_ticks(ticks, rank.ticks * times)


def recommit(ticks: int, challenge: tuple[int, int]) -> int:
    """Recommitting clears as many boxes as the lower challenge die shows."""
    return add_ticks(ticks, -min(challenge) * TICKS_PER_BOX)


def full_boxes(ticks: int) -> int:
    return min(BOXES, ticks // TICKS_PER_BOX)


def boxes(ticks: int) -> list[int]:
    """The ticks in each box, as drawn on paper."""
    return [max(0, min(TICKS_PER_BOX, ticks - box * TICKS_PER_BOX)) for box in range(BOXES)]
