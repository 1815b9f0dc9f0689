"""How many database connections a process that serves pages holds, and how long it waits."""

import multiprocessing
from typing import Any
from weakref import WeakSet

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

# Each thread uses a database connection. More would only queue for the interpreter.
THREADS = min(8, 2 * multiprocessing.cpu_count() + 1)
POOL = {
    "min_size": 1,
    # One more, on which push listens.
    "max_size": THREADS + 1,
    "timeout": 3,
    # Left to keep trying, it would wait ever longer, and miss the database's return by minutes.
    "reconnect_timeout": 3,
}

_limited: WeakSet[Any] = WeakSet()


def limit() -> None:
    """Commands go without: they wait as long as it takes, and a pool doesn't survive a fork."""
    database = settings.DATABASES["default"]
    options = database.setdefault("OPTIONS", {})
    if database["ENGINE"] == "django.db.backends.postgresql":
        database["CONN_MAX_AGE"] = 0
        options["pool"] = POOL
        connection_created.connect(_limit_waiting)
    else:
        options["timeout"] = settings.DATABASE_TIMEOUT


def refreshes_at_once() -> int:
    """One roll sets off a refresh for each ally, and each slows whoever has SQLite's one lock."""
    return 1 if settings.DATABASES["default"]["ENGINE"].endswith("sqlite3") else THREADS


def _limit_waiting(connection: BaseDatabaseWrapper, **__: Any) -> None:
    """The signal comes each time that the pool lends a connection, and once is enough."""
    if connection.connection not in _limited:
        with connection.cursor() as cursor:
            seconds = f"{settings.DATABASE_TIMEOUT}s"
            cursor.execute("SELECT set_config('lock_timeout', %s, false)", [seconds])
        _limited.add(connection.connection)
