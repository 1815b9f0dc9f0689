from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from campaigns.moves.models import Roll
from tests.fixtures.table import LoadedDice, Table

THREADS = 20


def at_once(work, items):
    start = Barrier(len(items))

    def run(item):
        start.wait()
        try:
            return work(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.mark.slow
def test_twenty_threads_changing_one_campaign_lose_and_double_nothing(transactional_db):
    table = Table(LoadedDice())
    allies = [table.ally(name=f"Ally {n}") for n in range(THREADS // 2)]
    vow = table.track(*allies, rank=5)
    # Two devices each, so that one character's track is fought over as well as the crew's values.
    seats = [(n, ally, signed_in(ally.player)) for n, ally in enumerate(allies * 2)]

    def play(seat):
        n, ally, client = seat
        miss = (
            table.url("moves:make-roll", ally),
            {"using": "iron", "die": 1, "first": 9, "second": 10},
        )
        mark = (table.url("characters:mark-progress", vow), {"by": 1})
        supply = (table.url("characters:step-meter", ally, "supply"), {"by": -1})
        requests = [miss, mark, *([supply] if n % 5 == 0 else []), miss]
        return [
            client.post(url, {**data, "token": f"{n}-{turn}"}).status_code
            for turn, (url, data) in enumerate(requests)
            for _sent_twice in range(2)
        ]

    statuses = at_once(play, seats)

    table.refresh()
    assert {status for some in statuses for status in some} == {302}
    assert (vow.ticks, table.campaign.supply) == (20, 1)
    assert [ally.failure_ticks for ally in allies] == [4] * 10
    assert (Roll.objects.count(), Roll.objects.filter(current=True).count()) == (40, 10)
    assert list(
        table.campaign.entries.order_by("revision").values_list("revision", flat=True)
    ) == list(range(1, 65))


def test_one_request_sent_by_twenty_threads_rolls_once(transactional_db):
    table = Table(LoadedDice())
    kira = table.character()
    url, roll = table.url("moves:make-roll", kira), {"using": "wits", "token": "one-click"}

    at_once(lambda client: client.post(url, roll), [signed_in(kira.player) for _ in range(THREADS)])

    assert kira.rolls.count() == 1
