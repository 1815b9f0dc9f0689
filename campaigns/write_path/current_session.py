"""Keeps play inside a session, without anybody having to begin one.

A session that starts by itself is left out of its entry's changes. Otherwise an ally's playing on
in it would stop that entry from being undone.
"""

from campaigns.models import Campaign, Entry, Session


def latest_session(campaign: Campaign) -> Session | None:
    return campaign.sessions.order_by("-number").first()


def open_session_for(entry: Entry) -> Session:
    latest = latest_session(entry.campaign)
    if latest and not latest.ended:
        return latest
    number = latest.number + 1 if latest else 1
    return Session.objects.create(campaign=entry.campaign, number=number, begins=entry.revision)


def drop_empty_session(campaign: Campaign) -> None:
    """Once all that was played in it has been undone, it never happened."""
    latest = latest_session(campaign)
    if latest and not campaign.entries.standing().filter(revision__gte=latest.begins).exists():
        latest.delete()
