"""Momentum's limits, which impacts pull down."""

from dataclasses import dataclass

START = 2
# How far a sheet may move its max or its reset, either way.
LARGEST_ADJUSTMENT = 5
MINIMUM = -6
MAXIMUM = 10


@dataclass(frozen=True)
class Limits:
    maximum: int
    reset: int

    def hold(self, momentum: int) -> int:
        return max(MINIMUM, min(self.maximum, momentum))


def limits(*, impacts: int, max_adjustment: int = 0, reset_adjustment: int = 0) -> Limits:
    maximum = max(MINIMUM, MAXIMUM - impacts + max_adjustment)
    reset = max(0, START - impacts) + reset_adjustment
    return Limits(maximum, min(reset, maximum))
