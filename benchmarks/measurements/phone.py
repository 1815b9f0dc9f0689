"""A first visit to the play screen on a slow phone."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from benchmarks import in_a_browser, release
from benchmarks.bench import RELEASE, Bench
from benchmarks.release import Table
from benchmarks.report import Row, Target, ms
from benchmarks.sampling import medians

if TYPE_CHECKING:
    from benchmarks.chromium import Chromium

USABLE = Target("usable on a slow phone, median", 0.6, f"x {RELEASE}")
WEIGHT = Target("a cold load of the play screen", 100, "KB")


def measure(bench: Bench) -> Iterator[Row]:
    return in_a_browser.rows(bench, USABLE.what, partial(_compare, bench))


def _compare(bench: Bench, chromium: "Chromium") -> Iterator[Row]:
    with release.table(bench, released=False) as new, release.table(bench, released=True) as old:
        # These also warm the servers.
        sizes, sizes_then = _weigh(chromium, new), _weigh(chromium, old)
        timers = [partial(_load, chromium, table) for table in (new, old)]
        now, then = medians(timers, 2 * bench.scale.repeats - 1, seconds=45)
    yield USABLE.judge(now / then, f"{ms(now)} against {ms(then)}, Chromium {chromium.version}")
    yield WEIGHT.judge(
        sum(sizes) / 1000,
        f"{len(sizes)} requests; {RELEASE}: {sum(sizes_then) / 1000:.0f} KB in {len(sizes_then)}",
    )


def _weigh(chromium: "Chromium", table: Table) -> list[int]:
    with chromium.tab(table.sites[0], table.seats[0]) as tab:
        return tab.weigh_load()


def _load(chromium: "Chromium", table: Table) -> float:
    with chromium.tab(table.sites[0], table.seats[0], slowdown=4, phone=True) as tab:
        seconds = tab.load()
        # It was usable only if it can be used.
        tab.roll()
    return seconds
