"""From one player's click until the roll is painted for an ally, whom another worker serves."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from typing import TYPE_CHECKING

from benchmarks import in_a_browser, release
from benchmarks.bench import RELEASE, Bench
from benchmarks.report import Row, Target, ms
from benchmarks.sampling import p95, rounds

if TYPE_CHECKING:
    from benchmarks.chromium import Chromium, Tab

ALLY = Target(
    "a roll painted on an ally's screen, p95, across two workers", 3, "x the roller's own wait"
)
SECONDS_BETWEEN_RELEASED_POLLS = 1
# Multiples of it spread evenly between 0 and 1, however soon they stop.
GOLDEN_RATIO = 0.618
WARM_UP = 3


@dataclass
class Allies:
    roller: "Tab"
    watcher: "Tab"
    own_waits: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)

    def roll(self) -> None:
        self.own_waits.append(self.roller.roll())
        self.waits.append(self.watcher.painted(self.roller.current_roll()) - self.roller.clicked())


def measure(bench: Bench) -> Iterator[Row]:
    return in_a_browser.rows(bench, ALLY.what, partial(_compare, bench))


def _compare(bench: Bench, chromium: "Chromium") -> Iterator[Row]:
    with _allies(bench, chromium, False) as new, _allies(bench, chromium, True) as old:
        for number in rounds(WARM_UP + bench.scale.clicks, seconds=60):
            new.roll()
            # The last roll came with a poll, so these fall evenly over the time between two.
            time.sleep(SECONDS_BETWEEN_RELEASED_POLLS * (number * GOLDEN_RATIO % 1))
            old.roll()
    now, then = (p95(allies.waits[WARM_UP:]) for allies in (new, old))
    own = new.own_waits[WARM_UP:]
    yield ALLY.judge(
        now / median(own),
        f"{ms(now)} against a median of {ms(median(own))}, {len(own)} rolls; {RELEASE}: {ms(then)}",
    )


@contextmanager
def _allies(bench: Bench, chromium: "Chromium", released: bool) -> Iterator[Allies]:
    with (
        release.table(bench, released=released, apart=True) as table,
        chromium.tab(table.sites[0], table.seats[0]) as roller,
        chromium.tab(table.sites[1], table.seats[1]) as watcher,
    ):
        roller.load()
        watcher.load()
        yield Allies(roller, watcher)
