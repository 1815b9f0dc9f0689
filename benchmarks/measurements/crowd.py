"""Many parties at once, on a timetable that doesn't slow down when the server does."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import median

from django.db import connection
from django.db.models import Sum

from benchmarks import listening, parties
from benchmarks.bench import Bench, Scale
from benchmarks.listening import FAILURES, Listener
from benchmarks.page import Page
from benchmarks.report import Row, ms, require, verdict
from benchmarks.sampling import p95
from campaigns.characters.models import Character
from campaigns.models import Campaign
from campaigns.moves.models import FailureMark
from scripts.local_site import Site

PLAYERS_A_PARTY = 4
WORKERS = 2
MOST_TIMES_UNLOADED = 10
TARGET = f"no error, no lost tick; p95 of a roll at most {MOST_TIMES_UNLOADED} x an unloaded one"
# Rolls under way at once. Any more wait their turn, and that time counts.
MOST_AT_ONCE = 200
OPEN_FILES = 4000


@dataclass(frozen=True)
class Turn:
    """One player's roll."""

    seconds: float
    error: str = ""


def title(scale: Scale, database: str) -> str:
    players = scale.crowd_campaigns * PLAYERS_A_PARTY
    return f"{players:,} connected players in {scale.crowd_campaigns} campaigns, on {database}"


def measure(bench: Bench) -> Iterator[Row]:
    _allow_more_open_files()
    scale = bench.scale
    crowd = [parties.found(PLAYERS_A_PARTY) for _ in range(scale.crowd_campaigns)]
    with bench.fresh_server("--workers", str(WORKERS)) as site:
        unloaded = _unloaded_roll(site)
        pages = [Page(site, seat, opened=False) for party in crowd for seat in party.seats]
        with listening.seated(pages, a_party=PLAYERS_A_PARTY) as listeners:
            turns = _everyone_rolls(listeners, scale.crowd_seconds)
            errors = [turn.error for turn in turns if turn.error]
            if not listening.soon(partial(_all_caught_up, pages)):
                errors.append("A page was never told of an ally's roll.")
            errors += [error for listener in listeners for error in listener.errors]

    lost, slow = sum(map(_lost_ticks, pages, turns)), p95([turn.seconds for turn in turns])
    refreshes = sum(listener.refreshes for listener in listeners)
    measured = (
        f"{len(errors)} errors, {lost} lost ticks; p95 {slow / unloaded:.1f} x "
        f"({ms(slow)} against {ms(unloaded)}); {len(turns):,} rolls and "
        f"{refreshes:,} refreshes in {scale.crowd_seconds} s"
    )
    if errors:
        measured += f". The first error: {errors[0]}"
    is_met = not errors and not lost and slow <= MOST_TIMES_UNLOADED * unloaded
    yield Row(title(scale, connection.display_name), measured, TARGET, verdict(is_met))


def _allow_more_open_files() -> None:
    """Each player has a socket and two connections, and a shell allows 1,024 or fewer in all."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))


def _unloaded_roll(site: Site) -> float:
    """On many connections, so that both workers are warm by the end."""
    seats = [seat for _ in range(3) for seat in parties.found(PLAYERS_A_PARTY).seats]
    pages = [Page(site, seat, opened=False) for seat in seats]
    seconds = []
    for page in 3 * pages:
        page.poll()
        seconds.append(page.miss().seconds)
    return median(seconds[len(pages) :])


def _everyone_rolls(listeners: list[Listener], seconds: int) -> list[Turn]:
    chance, start = Random(parties.SEED), time.monotonic()
    due = {listener: start + chance.uniform(0, seconds) for listener in listeners}
    with ThreadPoolExecutor(MOST_AT_ONCE) as threads:
        turns = {}
        for listener in sorted(due, key=due.__getitem__):
            time.sleep(max(0, due[listener] - time.monotonic()))
            turns[listener] = threads.submit(_roll, listener, due[listener])
    return [turns[listener].result() for listener in listeners]


def _roll(listener: Listener, due: float) -> Turn:
    """Timed from when it was due, so that time spent behind a slow answer counts."""
    try:
        listener.miss()
    except FAILURES as error:
        return Turn(time.monotonic() - due, f"{type(error).__name__}: {error}")
    return Turn(time.monotonic() - due)


def _all_caught_up(pages: list[Page]) -> bool:
    revisions = dict(Campaign.objects.values_list("pk", "revision"))
    return all(page.revision == revisions[page.seat.campaign] for page in pages)


def _lost_ticks(page: Page, turn: Turn) -> int:
    """The roll was a miss. If it failed it may have been stored or not, but never by half."""
    character = Character.objects.get(pk=page.seat.character)
    marks = FailureMark.objects.filter(character=character)
    stored = character.rolls.filter(entry__token__gt="").count()
    counts = (stored, character.failure_ticks, marks.aggregate(sum=Sum("ticks"))["sum"] or 0)
    require(stored <= 1, "A roll was stored twice.")
    answered = 0 if turn.error else 1
    return max(answered, *counts) - min(counts)
