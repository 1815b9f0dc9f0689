"""Searching a long campaign. A rare word is the worst case, since every entry is read."""

from collections.abc import Iterator
from functools import partial

from django.urls import reverse
from django.utils.http import urlencode

from benchmarks import parties
from benchmarks.bench import Bench
from benchmarks.measurements.play import TIMES_LONGER
from benchmarks.page import Page
from benchmarks.report import Row, Target, require
from benchmarks.sampling import medians

PATIENCE = 120
PASSAGE = "Zoë didn’t trust the quartermistress."
# What is typed, and what the page must then have.
SEARCHES = {
    "a common word": ("the", "data-roll="),
    "a word in one entry": ("quartermistress", PASSAGE),
    "a phrase in one entry": ('"zoe didn\'t trust"', PASSAGE),
}


def measure(bench: Bench) -> Iterator[Row]:
    party = parties.play(bench.scale.scenes, times=TIMES_LONGER)
    page = Page(bench.site, party.seats[0], patience=PATIENCE)
    page.post(reverse("journal:write", args=[party.campaign.pk]), "", text=PASSAGE)
    log = reverse("journal:log", args=[party.campaign.pk])
    for what, (typed, expected) in SEARCHES.items():
        search = partial(_search, page, f"{log}?{urlencode({'q': typed})}", expected)
        [seconds] = medians([search], bench.scale.requests, seconds=3, warm_up=1)
        yield Target(f"searching {party.size} for {what}, median", None, "ms").judge(
            seconds * 1000, f"typing {typed}"
        )


def _search(page: Page, url: str, expected: str) -> float:
    answer = page.get(url)
    require(expected in answer.text, f"{url} did not find what is there.")
    return answer.seconds
