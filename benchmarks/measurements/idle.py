"""What open pages cost while nobody plays."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from django.urls import reverse

from benchmarks import in_a_browser, listening, parties, release
from benchmarks.bench import RELEASE, Bench
from benchmarks.page import Page, Seat
from benchmarks.report import Row, require, verdict
from scripts.local_site import Site, Visitor

if TYPE_CHECKING:
    from benchmarks.chromium import Chromium

WHAT, TARGET = "an idle page", "no request, and no query of its own"
CAMPAIGNS, PLAYERS_A_PARTY = 25, 4
MS_TO_SETTLE = 3000


def measure(bench: Bench) -> Iterator[Row]:
    seats = [seat for _ in range(CAMPAIGNS) for seat in parties.found(PLAYERS_A_PARTY).seats]
    return in_a_browser.rows(bench, WHAT, partial(_wait_and_count, bench, seats))


def _wait_and_count(bench: Bench, seats: list[Seat], chromium: "Chromium") -> Iterator[Row]:
    site, seconds = bench.site, bench.scale.idle_seconds
    pages = [Page(site, seat, opened=False) for seat in seats]
    with (
        release.table(bench, released=True) as table,
        listening.seated(pages, a_party=PLAYERS_A_PARTY) as listeners,
        chromium.tab(site, seats[0]) as new,
        chromium.tab(table.sites[0], table.seats[0]) as old,
    ):
        start = _queries(site)
        new.load()
        old.load()
        new.page.wait_for_timeout(MS_TO_SETTLE)
        before = _queries(site)
        require(before["queries"] > start["queries"], "The worker is not counting its queries.")
        asked, asked_then = new.note_requests(), old.note_requests()
        new.page.wait_for_timeout(1000 * seconds)
        made = _queries(site) - before
        requests = len(asked) + sum(listener.refreshes for listener in listeners)
        requests_then = len(asked_then)
        require(not any(listener.errors for listener in listeners), "A socket was lost.")
        # A page that has stopped listening would be as quiet.
        new.painted(pages[1].miss().roll)

    measured = (
        f"{requests} requests in {seconds} s ({RELEASE}: {requests_then}); {len(pages)} pages "
        f"shared {made['queries']} queries, and {made['looks']:,} looks at `data_version`"
    )
    yield Row(WHAT, measured, TARGET, verdict(not requests and made["queries"] < len(pages)))


def _queries(site: Site) -> Counter[str]:
    return Counter(json.loads(Visitor(site).get(reverse("queries"))))
