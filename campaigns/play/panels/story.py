from typing import Any

from campaigns.journal.actions import may_change
from campaigns.journal.screen import passage_form
from campaigns.play.story.screen import StoryScreen


def passage(screen: StoryScreen) -> dict[str, Any] | None:
    """As on the log page, `edit` names the entry, and saving takes that out of the query."""
    readable = screen.campaign.entries.visible_to(screen.member).passages()
    entry = readable.filter(pk=screen.number("edit")).first()
    if entry is None or not may_change(screen.member, entry):
        return None
    return {"entry": entry, "form": passage_form(screen.member, entry)}
