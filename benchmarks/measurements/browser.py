"""What a player waits for in a real browser."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from importlib.util import find_spec
from statistics import median
from typing import TYPE_CHECKING

from benchmarks import parties
from benchmarks.bench import ROOT, Bench
from benchmarks.page import Page
from benchmarks.parties import Party
from benchmarks.report import Row, Target, ms, require
from benchmarks.sampling import p95, rounds

if TYPE_CHECKING:
    from benchmarks.chromium import Chromium

COLD_LOAD = Target("cold load of the play screen", 100, "KB")
ALLY = Target("a roll appears on an ally's screen, p95", 1.2, "x the polling interval")
USABLE = "time to usable at 4 x CPU slowdown, 1.6 Mbit/s and 150 ms, median"
CLICKS = {
    1: "click to painted result, median",
    4: "click to painted result at 4 x CPU slowdown, median",
}


def measure(bench: Bench) -> Iterator[Row]:
    program = _find_chromium()
    if not (program and find_spec("playwright")):
        reason = f"this machine has no {'Playwright' if program else 'Chromium'}"
        yield COLD_LOAD.not_measured(reason)
        yield from (Row(what, reason, result="not measured") for what in (USABLE, *CLICKS.values()))
        yield ALLY.not_measured(reason)
        return
    from benchmarks.chromium import launch

    party = parties.play(scenes=26)
    with launch(program, bench.site) as chromium:
        yield from _cold_load(bench, chromium, party)
        yield from _clicks(bench, chromium, party)
        yield _ally(bench, chromium, party)


def _find_chromium() -> str | None:
    chosen = os.environ.get("FORGE_TEST_BROWSER")
    names = [chosen] if chosen else ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def _cold_load(bench: Bench, chromium: "Chromium", party: Party) -> Iterator[Row]:
    with chromium.tab(party.seats[0]) as tab:
        sizes = tab.weigh_load()
    yield COLD_LOAD.judge(sum(sizes) / 1000, f"{len(sizes)} requests, Chromium {chromium.version}")

    waits = []
    for _ in rounds(bench.scale.repeats, seconds=15):
        with chromium.tab(party.seats[0], slowdown=4, slow_network=True) as tab:
            waits.append(tab.load())
            # It was usable only if it can be used.
            tab.roll()
    yield Row(USABLE, ms(median(waits)))


def _clicks(bench: Bench, chromium: "Chromium", party: Party) -> Iterator[Row]:
    for slowdown, what in CLICKS.items():
        with chromium.tab(party.seats[0], slowdown=slowdown) as tab:
            tab.load()
            waits = [tab.roll() for _ in rounds(bench.scale.clicks // 2, seconds=15)]
        yield Row(what, f"{ms(median(waits))} ({len(waits)} clicks)")


def _ally(bench: Bench, chromium: "Chromium", party: Party) -> Row:
    interval, most = _polling_interval(), bench.scale.clicks
    roller, waits = Page(bench.site, party.seats[0]), []
    with chromium.tab(party.seats[1]) as tab:
        tab.load()
        tab.painted(roller.miss().roll)
        for number in rounds(most, seconds=60):
            # The last roll came with a poll, so these fall evenly over the time between two.
            time.sleep(interval * number / most)
            sent = time.time()
            waits.append(tab.painted(roller.miss().roll) - sent)
    return ALLY.judge(p95(waits) / interval, f"{ms(p95(waits))}, {len(waits)} rolls")


def _polling_interval() -> float:
    script = (ROOT / "static/js/polling.js").read_text(encoding="utf-8")
    found = re.findall(r"IN_USE_MS = (\d+)", script)
    require(found, "polling.js no longer names its interval IN_USE_MS.")
    return int(found[0]) / 1000
