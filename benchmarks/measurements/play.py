"""A roll and the play screen, against the baseline and against themselves in a long campaign."""

from collections.abc import Callable, Iterator
from functools import partial

from django.db import connection
from django.urls import reverse

from benchmarks import parties
from benchmarks.baseline.models import Note, Tally
from benchmarks.bench import Bench
from benchmarks.page import FACE_DANGER, Page
from benchmarks.report import Row, Target, ms, require
from benchmarks.sampling import medians

TIMES_LONGER = 100
# Enough for each of the worker's threads to have opened its connection.
WARM_UP = 5


def measure(bench: Bench) -> Iterator[Row]:
    _make_baseline_tables()
    short, long = (parties.play(bench.scale.scenes, times=times) for times in (1, TIMES_LONGER))
    # The screen goes first, while the log still ends in the story's mix and not a run of misses.
    requests: list[tuple[str, Callable[[Page], float]]] = [
        ("the play screen", lambda page: page.open().seconds),
        ("a stat roll that misses", lambda page: page.miss().seconds),
        ("a move roll that misses", lambda page: page.miss(FACE_DANGER).seconds),
    ]
    for what, request in requests:
        pages = [Page(bench.site, party.seats[0]) for party in (short, long)]
        timers = [partial(_baseline, pages[0]), *(partial(request, page) for page in pages)]
        baseline, in_short, in_long = medians(
            timers, bench.scale.requests, seconds=15, warm_up=WARM_UP
        )
        yield Target(f"{what}, median", None, "x the baseline").judge(
            in_short / baseline, f"{ms(in_short)} against {ms(baseline)}"
        )
        yield Target(f"{what}, {long.size} against {short.size}", 1.2, "x").judge(
            in_long / in_short, f"{ms(in_long)} against {ms(in_short)}"
        )
    require(Note.objects.count() == 2 * Tally.objects.get().total > 0, "The baseline lost a write.")


def _make_baseline_tables() -> None:
    with connection.schema_editor() as editor:
        editor.create_model(Tally)
        editor.create_model(Note)
    Tally.objects.create()


def _baseline(page: Page) -> float:
    answer = page.post(reverse("baseline"), "")
    require(2900 < len(answer.text) < 3200, f"The baseline drew {len(answer.text)} bytes.")
    return answer.seconds
