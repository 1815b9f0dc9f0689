"""Who has a page open. It is no part of the story, so it bypasses the log, and waits for nobody."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import OperationalError, connection, transaction
from django.utils import timezone

from campaigns.models import Member
from campaigns.models.member import CHECK_IN_EVERY, GONE_AFTER
from forge.hosting.full_disk import is_full_disk
from forge.hosting.unavailable import is_unavailable

# Time enough for the next page to load, or for another of their pages to check in.
STAYS_AFTER_LEAVING = timedelta(seconds=5)


def is_due(last_seen: datetime | None, now: datetime) -> bool:
    return last_seen is None or now - last_seen >= CHECK_IN_EVERY


def check_in(member: Member) -> None:
    now = timezone.now()
    if is_due(member.last_seen, now) and mark_seen([member.pk], now):
        member.last_seen = now


def check_out(member_ids: Collection[int]) -> set[int]:
    return mark_seen(member_ids, timezone.now() - GONE_AFTER + STAYS_AFTER_LEAVING)


def mark_seen(member_ids: Collection[int], when: datetime) -> set[int]:
    """Returns those that it could write at once. The others are for the next try."""
    if not member_ids:
        return set()
    try:
        with _without_waiting(), transaction.atomic():
            members = Member.objects.filter(pk__in=member_ids)
            free = set(members.select_for_update(skip_locked=True).values_list("pk", flat=True))
            Member.objects.filter(pk__in=free).update(last_seen=when)
    except OperationalError as error:
        if is_unavailable(error) or is_full_disk(error):
            return set()
        raise
    return free


@contextmanager
def _without_waiting() -> Iterator[None]:
    """SQLite has no SKIP LOCKED: it has one lock, for which a connection waits or doesn't."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        [(usual,)] = cursor.execute("PRAGMA busy_timeout").fetchall()
        cursor.execute("PRAGMA busy_timeout = 0").fetchall()
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual:d}").fetchall()
