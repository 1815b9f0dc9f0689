import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import pytest

from campaigns.push import watcher
from campaigns.push.listeners import SignIn

pytestmark = pytest.mark.one_database


class SpeaksOnce(watcher.Watcher):
    def _run(self):
        for listener in self._listeners_of(None):
            listener.tell("news")


def first_messages(source, count):
    async def listen():
        async with aclosing(source.messages(SignIn(1, 1, "", ""))) as messages:
            return [await anext(messages, None) for _ in range(count)]

    # Playwright may be running a loop in this thread.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, listen()).result()


@pytest.fixture(autouse=True)
def quick_repeats(monkeypatch):
    monkeypatch.setattr(watcher, "SECONDS_BETWEEN_REPEATS", 0.01)


def test_a_quiet_socket_is_told_the_same_again():
    assert first_messages(SpeaksOnce(), 3) == ["news"] * 3


def test_a_socket_is_closed_sooner_than_told_what_may_be_stale():
    stuck = SpeaksOnce()
    stuck.last_full_review -= 3 * watcher.SECONDS_BETWEEN_FULL_REVIEWS

    assert first_messages(stuck, 2) == ["news", None]
