import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from forge.hosting.connections import THREADS
from tests.real_server.site import eventually

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_under_a_long_write_polls_go_on_and_actions_are_asked_to_retry(site, data_dir, demo, ally):
    campaign, rolls = demo["campaign"], f"{demo['players'][1]['sheet']}rolls/"
    before, logged = ally.revision(campaign), len(site.log)
    with (
        closing(sqlite3.connect(data_dir / "forge.sqlite3", isolation_level=None)) as database,
        ThreadPoolExecutor(THREADS) as threads,
    ):
        # The next poll is then due to write that they are here.
        database.execute("UPDATE campaigns_member SET last_seen = NULL")
        database.execute("BEGIN IMMEDIATE")
        waiting = [threads.submit(ally.post, rolls, using="wits") for _ in range(THREADS)]

        assert [ally.get(f"{campaign}changes/").status for _ in range(5)] == [204] * 5
        assert not any(roll.done() for roll in waiting)
        answers = [roll.result() for roll in waiting]

    assert {(one.status, one.headers["Retry-After"]) for one in answers} == {(503, "2")}
    assert ally.post(rolls, using="wits").status == 302
    assert ally.revision(campaign) == before + 1
    eventually(lambda: len(site.log) >= logged + THREADS)
    lines = [line.partition(" ERROR ")[2] for line in site.log[logged:]]
    assert lines == ["The database is busy or absent: database is locked\n"] * THREADS
