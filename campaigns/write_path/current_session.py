"""Keeps play inside a session, without anybody having to begin one.

A session that starts by itself is left out of its entry's changes. Otherwise an ally's playing on
in it would stop that entry from being undone.
"""

from django.db.models import QuerySet

from campaigns.models import Campaign, Entry, Session
from forge.prepared import prepared


def latest_session(campaign: Campaign) -> Session | None:
    return next(iter(_latest(campaign.pk)), None)


def open_session_for(entry: Entry) -> None:
    latest = latest_session(entry.campaign)
    if latest is None or latest.ended:
        number = latest.number + 1 if latest else 1
        Session.objects.create(campaign=entry.campaign, number=number, begins=entry.revision)


def drop_empty_session(campaign: Campaign) -> None:
    """Once all that was played in it has been undone, it never happened."""
    latest = latest_session(campaign)
    if latest and not campaign.entries.standing().filter(revision__gte=latest.begins).exists():
        latest.delete()


@prepared
def _latest(campaign_id: int) -> QuerySet[Session]:
    return Session.objects.filter(campaign=campaign_id).order_by("-number")[:1]
