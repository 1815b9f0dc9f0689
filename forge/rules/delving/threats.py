"""A threat to a vow, and its menace track."""

from forge.rules.tracks import TICKS_PER_BOX, Rank, add_ticks

# The impacts that a hiatus clears, in whichever games have them.
CONDITIONS = ("wounded", "shaken", "unprepared", "encumbered")


def mark_menace(ticks: int, rank: Rank, times: int = 1, *, whole_boxes: bool = False) -> int:
    return add_ticks(ticks, (TICKS_PER_BOX if whole_boxes else rank.ticks) * times)
