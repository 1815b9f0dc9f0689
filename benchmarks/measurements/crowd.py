"""Many parties at once, on a timetable that doesn't slow down when the server does."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random

from django.db import connection
from django.db.models import Sum
from django.utils import timezone

from benchmarks import parties
from benchmarks.bench import Bench, Scale
from benchmarks.page import Answer, Page
from benchmarks.report import NotTheRealThing, Row, ms, require, verdict
from benchmarks.sampling import p95
from campaigns.characters.models import Character
from campaigns.models import Campaign, Member
from campaigns.models.member import CHECK_IN_EVERY
from campaigns.moves.models import FailureMark

PLAYERS_A_PARTY = 4
WORKERS = 2
POLL_EVERY, ROLL_EVERY = 1, 10
# Nothing is sent after this, however far behind the server has fallen.
MOST_SECONDS = 20
TARGET = "no error, no lost tick; report p95"


@dataclass
class Timetable:
    """One player's polls, or their rolls."""

    send: Callable[[], Answer]
    due: list[float]
    waits: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def keep(self, start: float) -> None:
        for due in self.due:
            time.sleep(max(0, start + due - time.monotonic()))
            if time.monotonic() > start + MOST_SECONDS:
                self.errors.append("The time ran out before a request could be sent.")
                continue
            try:
                self.send()
            except (OSError, HTTPException, NotTheRealThing) as error:
                self.errors.append(str(error))
            # From when it was due, so that time spent behind a slow answer counts.
            self.waits.append(time.monotonic() - start - due)


def title(scale: Scale, database: str) -> str:
    players = scale.crowd_campaigns * PLAYERS_A_PARTY
    return f"{players} players in {scale.crowd_campaigns} campaigns, on {database}"


def measure(bench: Bench) -> Iterator[Row]:
    scale, chance = bench.scale, Random(parties.SEED)
    crowd = [parties.play(scenes=2, players=PLAYERS_A_PARTY) for _ in range(scale.crowd_campaigns)]

    def every(seconds: int) -> list[float]:
        phase = chance.uniform(0, seconds)
        times = (phase + second for second in range(0, scale.crowd_seconds, seconds))
        return [due for due in times if due < scale.crowd_seconds]

    with bench.fresh_server("--workers", str(WORKERS)) as site:
        pages = [Page(site, seat) for party in crowd for seat in party.seats]
        _sit_down(pages, chance)
        polls = [Timetable(page.poll, every(POLL_EVERY)) for page in pages]
        rolls = [Timetable(page.miss, every(ROLL_EVERY)) for page in pages]
        _run(polls + rolls)
        errors = [error for timetable in polls + rolls for error in timetable.errors]
        require(errors or all(map(_catches_up, pages)), "Polls did not bring the allies' news.")

    lost = sum(map(_lost_ticks, pages, rolls))
    measured = (
        f"{len(errors)} errors, {lost} lost ticks; p95 {_p95(rolls, 'rolls')} and "
        f"{_p95(polls, 'polls')}, in {scale.crowd_seconds} s on {WORKERS} workers"
    )
    if errors:
        measured += f". The first error: {errors[0]}"
    what = title(scale, connection.display_name)
    yield Row(what, measured, TARGET, verdict(not errors and not lost))


def _sit_down(pages: list[Page], chance: Random) -> None:
    """As if they had long been playing: all know who is here, and check in at their own times."""
    members = Member.objects.filter(campaign__in={page.seat.campaign for page in pages})
    members.update(last_seen=timezone.now())
    for page in pages:
        page.poll()
    seated, now = list(members), timezone.now()
    for member in seated:
        member.last_seen = now - chance.random() * CHECK_IN_EVERY
    Member.objects.bulk_update(seated, ["last_seen"])


def _run(timetables: list[Timetable]) -> None:
    # Long enough from now for every thread to be waiting.
    start = time.monotonic() + 1
    with ThreadPoolExecutor(len(timetables)) as threads:
        list(threads.map(lambda timetable: timetable.keep(start), timetables))


def _catches_up(page: Page) -> bool:
    page.poll()
    return page.revision == Campaign.objects.get(pk=page.seat.campaign).revision


def _lost_ticks(page: Page, rolls: Timetable) -> int:
    """Every roll was a miss. One that failed may have been stored or not, but never by half."""
    character = Character.objects.get(pk=page.seat.character)
    marks = FailureMark.objects.filter(character=character)
    stored = character.rolls.filter(entry__token__gt="").count()
    counts = (stored, character.failure_ticks, marks.aggregate(sum=Sum("ticks"))["sum"] or 0)
    require(stored <= len(rolls.due), "A roll was stored twice.")
    answered = len(rolls.due) - len(rolls.errors)
    return max(answered, *counts) - min(counts)


def _p95(timetables: list[Timetable], name: str) -> str:
    waits = [wait for timetable in timetables for wait in timetable.waits]
    return f"{ms(p95(waits))} for {len(waits):,} {name}"
