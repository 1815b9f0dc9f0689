"""A page's socket without the browser: it does what static/js/socket.js and polling.js do."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPException
from threading import Lock, Thread

from django.conf import settings
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin

from benchmarks.page import SECONDS_TO_ANSWER, Answer, Page
from benchmarks.report import NotTheRealThing, require

FAILURES = (OSError, HTTPException, NotTheRealThing)


class Listener:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.socket = connect(
            page.site.url.replace("http", "ws") + page.poll_url,
            origin=Origin(page.site.url),
            additional_headers={"Cookie": f"{settings.SESSION_COOKIE_NAME}={page.seat.session}"},
            proxy=None,
            ping_interval=None,
        )
        self.acting = Lock()
        self.is_following = self.is_leaving = False
        self.refreshes = 0
        self.errors: list[str] = []
        self.thread = Thread(target=self._listen, daemon=True)
        self.thread.start()

    def miss(self) -> Answer:
        with self.acting:
            return self.page.miss()

    def _listen(self) -> None:
        try:
            while True:
                told = json.loads(self.socket.recv())
                self.socket.send("heard")
                self._catch_up(told["revision"], told["present"])
        except ConnectionClosed:
            if not self.is_leaving:
                self.errors.append("The server closed a socket.")

    def _catch_up(self, revision: int, present: str) -> None:
        page = self.page
        if not self.is_following:
            page.revision, page.present = revision, present
            return
        # The answer to the player's own action brings the same news.
        with self.acting:
            is_behind = revision > page.revision or present != page.present
        if is_behind:
            self.refreshes += 1
            try:
                page.poll()
            except FAILURES as error:
                self.errors.append(str(error))


@contextmanager
def seated(pages: Sequence[Page], *, a_party: int) -> Iterator[list[Listener]]:
    """As if they had long been there: each page is up to date, and knows who else is present."""
    listeners: list[Listener] = []
    try:
        listeners.extend(map(Listener, pages))
        all_here = soon(lambda: all(len(page.present.split("-")) == a_party for page in pages))
        require(all_here, "Not every player was told that the others had come.")
        for listener in listeners:
            listener.is_following = True
        yield listeners
    finally:
        for listener in listeners:
            listener.is_following, listener.is_leaving = False, True
        for listener in listeners:
            listener.socket.close()
            listener.thread.join()


def soon(holds: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + SECONDS_TO_ANSWER
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True
