"""How the time and memory to print or export a campaign grow with its length."""

import json
from collections.abc import Callable, Iterator
from functools import partial

from django.urls import reverse

from benchmarks import memory, tables
from benchmarks.bench import Bench
from benchmarks.page import Page
from benchmarks.report import Row, Target, ms, require
from benchmarks.sampling import medians
from benchmarks.tables import Table
from campaigns.models import Campaign, Entry
from campaigns.moves.models import Roll
from campaigns.play.demo import story

PATIENCE = 60

Check = Callable[[str, Campaign], bool]


def measure(bench: Bench) -> Iterator[Row]:
    short, long = (tables.play(bench.scale.scenes, times=times) for times in (2, 20))
    formats: list[tuple[str, str, Check]] = [
        ("print", "journal:print", _is_whole_page),
        ("Markdown", "journal:markdown", _is_whole_story),
        ("export", "transfer:export", _is_whole_export),
    ]
    for title, url_name, is_whole in formats:
        # A worker never gives back its peak, so each length has a new one to itself.
        with bench.fresh_server() as one, bench.fresh_server() as other:
            pages = [
                Page(one, short.seats[0], patience=PATIENCE),
                Page(other, long.seats[0], patience=PATIENCE),
            ]
            download = partial(_download, url_name, is_whole)
            timers = [partial(download, pages[0], short), partial(download, pages[1], long)]
            # Both are as cold as each other, but that would be more of the short one's time.
            timers[0]()
            quick, slow = medians(timers, bench.scale.repeats, seconds=15)
            small, large = map(memory.peak_megabytes, pages)

        what = f"whole-campaign {title}, {long.size} against {short.size}"
        yield Target(f"{what}: time", 11, "x").judge(
            slow / quick, f"{ms(slow)} against {ms(quick)}"
        )
        peak = Target(f"{what}: peak memory", 1.5, "x")
        if small and large:
            yield peak.judge(large / small, f"{large:.0f} MB against {small:.0f} MB")
        else:
            yield peak.not_measured(memory.NO_PROC)


def _download(url_name: str, is_whole: Check, page: Page, table: Table) -> float:
    answer = page.get(reverse(url_name, args=[table.campaign.pk]))
    page.hang_up()
    require(is_whole(answer.text, table.campaign), f"{url_name} left out part of the campaign.")
    return answer.seconds


def _is_whole_story(text: str, campaign: Campaign) -> bool:
    """One scene, which recurs from the first session to the last, is there each time it's told."""
    scene = story.SCENES[0][0]
    told = campaign.entries.filter(kind=Entry.Kind.PASSAGE, text=scene).count()
    moves = Roll.objects.filter(entry__campaign=campaign, move__name="Face Danger").count()
    return text.count(scene) == told > 0 and text.count("Face Danger") >= moves > 0


def _is_whole_page(text: str, campaign: Campaign) -> bool:
    return _is_whole_story(text, campaign) and text.rstrip().endswith("</html>")


def _is_whole_export(text: str, campaign: Campaign) -> bool:
    rows = json.loads(text)["tables"]
    rolls = Roll.objects.filter(entry__campaign=campaign).count()
    return (len(rows["campaigns.entry"]), len(rows["moves.roll"])) == (campaign.revision, rolls)
