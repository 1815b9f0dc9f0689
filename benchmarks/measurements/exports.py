"""How the time and memory to print or export a campaign grow with its length."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from django.urls import NoReverseMatch, reverse

from benchmarks import memory, parties
from benchmarks.bench import Bench
from benchmarks.page import Page
from benchmarks.parties import Party
from benchmarks.report import Row, Target, ms, require
from benchmarks.sampling import medians
from campaigns.models import Campaign, Entry
from campaigns.moves.models import Roll

PATIENCE = 60
PLAIN = re.compile(r"[A-Za-z ,.]+")

Check = Callable[[str, Campaign], bool]


def measure(bench: Bench) -> Iterator[Row]:
    short, long = (parties.play(bench.scale.scenes, times=times) for times in (2, 20))
    formats: list[tuple[str, str, Check]] = [
        ("print", "journal:print", _is_whole_page),
        ("Markdown", "journal:markdown", _is_whole_story),
        ("export", "transfer:export", _is_whole_export),
    ]
    for title, url_name, is_whole in formats:
        what = f"whole-campaign {title}, {long.size} against {short.size}"
        time, peak = Target(f"{what}: time", 11, "x"), Target(f"{what}: peak memory", 1.5, "x")
        try:
            reverse(url_name, args=[short.campaign.pk])
        except NoReverseMatch:
            yield from (each.not_measured(f"no URL is named {url_name}") for each in (time, peak))
            continue

        # A worker's peak can't be reset, so each length has a new one to itself.
        with bench.fresh_server() as one, bench.fresh_server() as other:
            pages = [
                Page(one, short.seats[0], patience=PATIENCE),
                Page(other, long.seats[0], patience=PATIENCE),
            ]
            download = partial(_download, url_name, is_whole)
            # Compiling templates would weigh more on the short one, and flatter the ratio.
            for page in pages:
                download(short, Page(page.site, short.seats[0], patience=PATIENCE))
            timers = [partial(download, short, pages[0]), partial(download, long, pages[1])]
            quick, slow = medians(timers, bench.scale.repeats, seconds=15)
            small, large = map(memory.peak_megabytes, pages)

        yield time.judge(slow / quick, f"{ms(slow)} against {ms(quick)}")
        if small and large:
            yield peak.judge(large / small, f"{large:.0f} MB against {small:.0f} MB")
        else:
            yield peak.not_measured(memory.NO_PROC)


def _download(url_name: str, is_whole: Check, party: Party, page: Page) -> float:
    answer = page.get(reverse(url_name, args=[party.campaign.pk]))
    require(is_whole(answer.text, party.campaign), f"{url_name} left out part of the campaign.")
    return answer.seconds


def _is_whole_story(text: str, campaign: Campaign) -> bool:
    """Each passage that needs no escaping, and each rolled move, is there as often as it's told."""
    passages = campaign.entries.filter(kind=Entry.Kind.PASSAGE).values_list("text", flat=True)
    moves = Roll.objects.filter(entry__campaign=campaign).values_list("move__name", flat=True)
    told = Counter(filter(PLAIN.fullmatch, passages)) + Counter(filter(None, moves))
    return bool(told) and all(text.count(words) >= times for words, times in told.items())


def _is_whole_page(text: str, campaign: Campaign) -> bool:
    return _is_whole_story(text, campaign) and text.rstrip().endswith("</html>")


def _is_whole_export(text: str, campaign: Campaign) -> bool:
    rows = json.loads(text)["tables"]
    rolls = Roll.objects.filter(entry__campaign=campaign).count()
    return (len(rows["campaigns.entry"]), len(rows["moves.roll"])) == (campaign.revision, rolls)
