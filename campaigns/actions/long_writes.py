"""Long work as many short transactions, since SQLite has one write lock for the whole site."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

ROWS_AT_A_TIME = 1000
SECONDS_BETWEEN_PAUSES = 0.3
# SQLite has no queue. A waiting writer tries again every tenth of a second, and must find a gap.
SECONDS_PAUSED = 0.11


class LongWrite:
    def __init__(self) -> None:
        self._seconds_held = 0.0

    @contextmanager
    def step(self) -> Iterator[None]:
        """One short transaction. Prepare what it writes beforehand."""
        with transaction.atomic():
            began = time.monotonic()
            yield
        self._seconds_held += time.monotonic() - began
        if connection.vendor == "sqlite" and self._seconds_held > SECONDS_BETWEEN_PAUSES:
            self._seconds_held = 0
            time.sleep(SECONDS_PAUSED)
