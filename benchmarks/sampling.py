"""Taking samples in turn, and within a time."""

import time
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from statistics import median


def rounds(most: int, *, seconds: float) -> Iterator[int]:
    """At least one. A slow machine gets fewer, and not a longer run."""
    deadline = time.monotonic() + seconds
    for number in range(most):
        yield number
        if time.monotonic() > deadline:
            return


def medians(
    timers: Sequence[Callable[[], float]], most: int, *, seconds: float, warm_up: int = 0
) -> list[float]:
    """Each round runs every timer once, so that the machine's noise falls on all alike."""
    for timer in [*timers] * warm_up:
        timer()
    samples: list[list[float]] = [[] for _ in timers]
    for number in rounds(most, seconds=seconds):
        # Whichever goes first finds colder caches, so they take turns at that too.
        for place in range(len(timers)):
            turn = (number + place) % len(timers)
            samples[turn].append(timers[turn]())
    return [median(taken) for taken in samples]


def p95(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(0.95 * len(samples)) - 1]
