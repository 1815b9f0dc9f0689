"""How a worker learns what every other worker and machine has written."""

import time
from collections.abc import Generator
from dataclasses import dataclass, field

from django.db import connection
from django.db.models import Max

from campaigns.models import Entry

SQLITE_SECONDS = 0.025
POSTGRESQL_SECONDS = 0.1


@dataclass
class News:
    campaigns: set[int] = field(default_factory=set)
    # Something else was written, which may have been a sign-out or an arrival in any campaign.
    other: bool = False


Feed = Generator[News, None, None]


def feed() -> Feed:
    """It yields once it is listening, and then many times a second, with news or without."""
    return _notifications() if connection.vendor == "postgresql" else _commits()


def _notifications() -> Feed:
    """They come from the triggers in this app's migration."""
    with connection.cursor() as cursor:
        cursor.execute("LISTEN forge")
        yield News()
        try:
            while True:
                with connection.wrap_database_errors:
                    heard = connection.connection.notifies(timeout=POSTGRESQL_SECONDS, stop_after=1)
                    payloads = {notification.payload for notification in heard}
                yield News({int(one) for one in payloads if one.isdecimal()}, other="" in payloads)
        except GeneratorExit:
            # The connection goes back to the pool.
            if connection.is_usable():
                cursor.execute("UNLISTEN forge")


def _commits() -> Feed:
    """SQLite has one writer at a time, so entries are committed in the order of their ids."""
    version = _data_version()
    latest = Entry.objects.aggregate(latest=Max("pk", default=0))["latest"]
    while True:
        news = News()
        if (current := _data_version()) != version:
            logged = dict(
                Entry.objects.filter(pk__gt=latest).order_by().values_list("pk", "campaign")
            )
            version, latest = current, max(logged, default=latest)
            news = News(set(logged.values()), other=True)
        yield news
        time.sleep(SQLITE_SECONDS)


def _data_version() -> int:
    """It changes when another connection commits, and reads no table."""
    with connection.cursor() as cursor:
        return int(cursor.execute("PRAGMA data_version").fetchone()[0])
