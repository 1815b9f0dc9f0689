"""From the click on a stat until its roll is painted."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from benchmarks import in_a_browser, release
from benchmarks.bench import RELEASE, Bench
from benchmarks.report import Row, Target, ms
from benchmarks.sampling import medians

if TYPE_CHECKING:
    from benchmarks.chromium import Chromium

WHAT = "click to painted result"
TARGETS = {
    1: Target(f"{WHAT}, median", 0.75, f"x {RELEASE}"),
    4: Target(f"{WHAT} at 4 x CPU slowdown, median", 0.75, f"x {RELEASE}"),
}
WARM_UP = 3


def measure(bench: Bench) -> Iterator[Row]:
    return in_a_browser.rows(bench, WHAT, partial(_compare, bench))


def _compare(bench: Bench, chromium: "Chromium") -> Iterator[Row]:
    with release.table(bench, released=False) as new, release.table(bench, released=True) as old:
        for slowdown, target in TARGETS.items():
            with (
                chromium.tab(new.sites[0], new.seats[0]) as one,
                chromium.tab(old.sites[0], old.seats[0]) as other,
            ):
                one.load()
                other.load()
                timers = [partial(tab.roll_slowed, slowdown) for tab in (one, other)]
                now, then = medians(timers, bench.scale.clicks, seconds=25, warm_up=WARM_UP)
            yield target.judge(now / then, f"{ms(now)} against {ms(then)}")
