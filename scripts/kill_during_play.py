"""Kills a throwaway Forge with SIGKILL while allies play, again and again, then audits its data.

It sends a bounded number of requests, to loopback only. It needs POSIX signals.

    .venv/bin/python scripts/kill_during_play.py [--kills 50] [--seed 1]
"""

import argparse
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from itertools import product
from pathlib import Path
from random import Random
from typing import Any
from urllib.error import HTTPError

import django
from local_site import Player, Site

FORGE = [sys.executable, str(Path(__file__).resolve().parents[1] / "manage.py")]
MOST_TURNS_A_LIFE = 500

Dice = tuple[int, int, int]


def roll(player: Player, acknowledged: list[tuple[int, Dice]], chance: Random) -> None:
    die, first, second = chance.randint(1, 6), chance.randint(1, 10), chance.randint(1, 10)
    acknowledged.append((player.roll(die=die, first=first, second=second), (die, first, second)))


def mark_tracks(player: Player, vow: str, chance: Random) -> None:
    player.act(f"{vow}ticks/", by=chance.choice([-2, -1, 1, 2]))
    player.act(f"{player.sheet}momentum/", by=chance.choice([-1, 1]))
    # A full failure track would stop changing.
    player.act(f"{player.sheet}failure/step/", by=chance.choice([-2, -1, 1]))


def keep_playing(turn: Callable[[Random], None], seed: float) -> None:
    chance = Random(seed)
    for _ in range(MOST_TURNS_A_LIFE):
        try:
            turn(chance)
        except HTTPError:
            raise
        except (OSError, HTTPException):
            return


def play_and_kill(site: Site, demo: Any, kills: int, chance: Random) -> list[tuple[int, Dice]]:
    vow = f"{demo['campaign']}tracks/{shared_vow()}/"
    acknowledged: list[tuple[int, Dice]] = []
    players: list[Player] = []
    for _ in range(kills):
        server = site.serve("--workers", "2")
        with ThreadPoolExecutor(4) as threads:
            try:
                players = players or [Player(site, **player) for player in demo["players"]]
                turns = [partial(roll, player, acknowledged) for player in players]
                turns += [partial(mark_tracks, player, vow) for player in players]
                before = len(acknowledged)
                playing = [threads.submit(keep_playing, turn, chance.random()) for turn in turns]
                # A kill that came before play had begun would prove nothing.
                while len(acknowledged) == before and not any(one.done() for one in playing):
                    time.sleep(0.02)
                time.sleep(chance.uniform(0.1, 1.0))
            finally:
                os.killpg(server.pid, signal.SIGKILL)
                server.wait()
        for one in playing:
            one.result()
    return acknowledged


def shared_vow() -> int:
    from django.db import connection

    from campaigns.tracks.models import Track

    vow = Track.objects.open().filter(shared=True).earliest("pk").pk
    # Left open, this connection would spare SQLite its recovery after each kill.
    connection.close()
    return vow


def faults(acknowledged: list[tuple[int, Dice]]) -> Iterator[str]:
    from django.db import connection

    from campaigns.characters.models import Character
    from campaigns.models import Campaign
    from campaigns.moves.models import Roll, RollRevision
    from campaigns.tracks.models import Track
    from campaigns.write_path.changes import label

    if (verdict := connection.cursor().execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
        yield verdict
    stored = set(RollRevision.objects.values_list("roll", "die", "first", "second"))
    yield from (f"Roll {pk} is lost." for pk, dice in acknowledged if (pk, *dice) not in stored)
    if len(dict(acknowledged)) != len(acknowledged):
        yield "Two rolls were given one id."
    halves = Roll.objects.filter(revisions=None) | Roll.objects.filter(outcome="miss", marks=None)
    yield from (f"Roll {half.pk} is half written." for half in halves)
    for character in Character.objects.all():
        if character.failure_ticks != sum(mark.ticks for mark in character.failure_marks.all()):
            yield f"The failure track of {character} is not the sum of its marks."

    campaign = Campaign.objects.get()
    entries = list(campaign.entries.all())
    if [entry.revision for entry in entries] != list(range(1, campaign.revision + 1)):
        yield "The log has a gap."
    changes = [change for entry in entries for change in entry.changes]
    tracks = [
        *product(Track.objects.all(), ["ticks"]),
        *product(Character.objects.all(), ["failure_ticks", "momentum"]),
    ]
    for row, name in tracks:
        own = [c for c in changes if (c["model"], c["id"]) == (label(row), row.pk)]
        steps = [c for c in own if name in c["after"]]
        replayed = sum(c["after"][name] - (c["before"] or {name: 0})[name] for c in steps)
        if replayed != getattr(row, name):
            yield f"{row}: {name} is {getattr(row, name)}, and its history gives {replayed}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, choices=range(1, 501), metavar="1..500")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(FORGE, Path(scratch))
        demo = site.demo()
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="forge.settings")
        django.setup()
        acknowledged = play_and_kill(site, demo, options.kills, Random(options.seed))
        found = list(faults(acknowledged))
    print(f"{options.kills} kills, {len(acknowledged)} acknowledged rolls, {len(found)} faults")
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
