"""The memory of a worker that has seen some play."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.urls import reverse

from benchmarks import memory, parties
from benchmarks.bench import Bench
from benchmarks.page import FACE_DANGER, Page, Seat
from benchmarks.report import Row, Target
from benchmarks.sampling import rounds
from forge.hosting.connections import THREADS

WORKER = Target("one worker with the default pack", 150, "MB")


def measure(bench: Bench) -> Iterator[Row]:
    # As many at once as it has threads, because each thread keeps a connection and a heap.
    party = parties.play(scenes=24, players=max(2, THREADS))
    with ThreadPoolExecutor(THREADS) as threads:
        list(threads.map(partial(_look_around, bench), party.seats))
    if peak := memory.peak_megabytes(Page(bench.site, party.seats[0])):
        yield WORKER.judge(peak, f"peak resident, after a first start and {THREADS} players")
    else:
        yield WORKER.not_measured(memory.NO_PROC)


def _look_around(bench: Bench, seat: Seat) -> None:
    page = Page(bench.site, seat)
    for _ in rounds(bench.scale.requests // 10, seconds=10):
        page.open()
        page.miss(FACE_DANGER)
        page.get(page.url)
        page.get(f"{page.sheet}?open=oracles")
        page.poll()
        for name in ("play:campaign", "journal:log"):
            page.get(reverse(name, args=[seat.campaign]))
