"""Keeps play inside a session, without anybody having to begin one.

A session that starts by itself is left out of its entry's changes. Otherwise an ally's playing on
in it would stop that entry from being undone.
"""

from campaigns.models import Campaign, Entry, Session


def open_session_for(entry: Entry) -> None:
    latest = entry.campaign.sessions.only("campaign", "number", "ended").last()
    if latest is None or latest.ended:
        number = latest.number + 1 if latest else 1
        Session.objects.create(campaign=entry.campaign, number=number, begins=entry.revision)


def drop_empty_session(campaign: Campaign) -> None:
    """Once all that was played in it has been undone, it never happened."""
    latest = campaign.sessions.last()
    if latest and not campaign.entries.standing().filter(revision__gte=latest.begins).exists():
        latest.delete()
