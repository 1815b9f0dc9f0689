"""One thread a worker watches the database for all of its open pages, so none has a query."""

import asyncio
import logging
import random
import threading
import time
from collections.abc import AsyncGenerator
from contextlib import closing, suppress
from datetime import datetime

from django.db import Error, connection
from django.utils import timezone

from campaigns.models.member import GONE_AFTER
from campaigns.push import presence
from campaigns.push.feeds import feed
from campaigns.push.listeners import Listener, SignIn, states_of, still_allowed

logger = logging.getLogger(__name__)

# Every page is told at least this often, so that neither it nor a proxy takes the socket for dead.
SECONDS_BETWEEN_REPEATS = 15
# Sessions expire, and presence falls due, with no write to announce it.
SECONDS_BETWEEN_FULL_REVIEWS = 15
SECONDS_BETWEEN_ROUNDS = 1


class Watcher:
    def __init__(self) -> None:
        # The event loop and the thread share these, under the lock.
        self.lock = threading.Lock()
        self.listeners: set[Listener] = set()
        self.arrived: set[int] = set()
        self.left: set[SignIn] = set()
        self.running = False
        self.last_full_review = time.monotonic()
        # When to look at a campaign again though nothing is written: presence lapses by itself.
        self.look_again: dict[int, datetime] = {}

    async def messages(self, sign_in: SignIn) -> AsyncGenerator[str, None]:
        queue: asyncio.Queue[str | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()
        listener = Listener(sign_in, lambda text: loop.call_soon_threadsafe(queue.put_nowait, text))
        with self.lock:
            self.listeners.add(listener)
            self.arrived.add(sign_in.campaign_id)
            if not self.running:
                self.running = True
                threading.Thread(target=self._run, name="push", daemon=True).start()
        try:
            message = await queue.get()
            while message:
                yield message
                message = await self._next_or_again(queue, message)
        finally:
            with self.lock:
                self.listeners.remove(listener)
                self.left.add(sign_in)

    async def _next_or_again(self, queue: asyncio.Queue[str | None], last: str) -> str | None:
        # At random, because repeating to every page at once would hold up the rolls.
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_BETWEEN_REPEATS * random.uniform(0.6, 1)):
                return await queue.get()
        # If the thread is stuck on a dead connection, the page had better poll.
        is_stuck = time.monotonic() - self.last_full_review > 2 * SECONDS_BETWEEN_FULL_REVIEWS
        return None if is_stuck else last

    def _run(self) -> None:
        while True:
            try:
                self._watch()
            except Exception as error:
                logger.error("Push has stopped: %r", error, exc_info=not isinstance(error, Error))
                self._close_all()
            with suppress(Error):
                connection.close()
            with self.lock:
                if not self.listeners:
                    self.running = False
                    return

    def _watch(self) -> None:
        last_round = self.last_full_review = time.monotonic()
        unsure = False
        with closing(feed()) as all_news:
            for news in all_news:
                with self.lock:
                    campaigns, self.arrived = news.campaigns | self.arrived, set()
                unsure |= news.other
                if (now := time.monotonic()) - last_round < SECONDS_BETWEEN_ROUNDS:
                    self._review(campaigns)
                    continue
                campaigns |= self._check_out() | self._to_look_at_again()
                if unsure or now - self.last_full_review >= SECONDS_BETWEEN_FULL_REVIEWS:
                    self._review(None)
                    self.last_full_review = now
                else:
                    self._review(campaigns)
                last_round, unsure = now, False
                if not (self.listeners or self.left):
                    return

    def _review(self, campaigns: set[int] | None) -> None:
        """Bring the pages of these campaigns up to date, or those of all."""
        if not (listeners := self._listeners_of(campaigns)):
            return
        states = states_of({listener.sign_in.campaign_id for listener in listeners})
        allowed, now = still_allowed(listeners, states), timezone.now()
        for listener in listeners - allowed:
            listener.tell(None)

        here = {one.sign_in.member_id: states[one.sign_in.campaign_id] for one in allowed}
        due = {pk for pk, state in here.items() if presence.is_due(state.last_seen[pk], now)}
        unwritten = due - (written := presence.mark_seen(due, now))
        for pk in written:
            here[pk].last_seen[pk] = now
        for campaign_id, state in states.items():
            lapses = min(state.present(now).values(), default=now) + GONE_AFTER
            self.look_again[campaign_id] = now if unwritten & state.last_seen.keys() else lapses

        for listener in allowed:
            sign_in = listener.sign_in
            message = states[sign_in.campaign_id].message_for(sign_in.member_id, now)
            if message != listener.last_told:
                listener.last_told = message
                listener.tell(message)

    def _listeners_of(self, campaigns: set[int] | None) -> set[Listener]:
        with self.lock:
            if campaigns is None:
                return set(self.listeners)
            if not campaigns:
                return set()
            return {one for one in self.listeners if one.sign_in.campaign_id in campaigns}

    def _check_out(self) -> set[int]:
        """Returns their campaigns. If the database is busy, their presence lapses by itself."""
        with self.lock:
            left, self.left = self.left, set()
            staying = {listener.sign_in.member_id for listener in self.listeners}
        presence.check_out({sign_in.member_id for sign_in in left} - staying)
        return {sign_in.campaign_id for sign_in in left}

    def _to_look_at_again(self) -> set[int]:
        now = timezone.now()
        due = {campaign_id for campaign_id, when in self.look_again.items() if when <= now}
        for campaign_id in due:
            del self.look_again[campaign_id]
        return due

    def _close_all(self) -> None:
        """Their pages then poll, until they can open another socket."""
        for listener in self._listeners_of(None):
            with suppress(RuntimeError):  # The event loop has stopped.
                listener.tell(None)
        time.sleep(SECONDS_BETWEEN_ROUNDS)


watcher = Watcher()
