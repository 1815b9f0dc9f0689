from typing import Any

from campaigns.journal.actions import lesson_in, may_change
from campaigns.journal.forms import LessonForm
from campaigns.journal.screen import passage_form
from campaigns.play.story.screen import StoryScreen


def passage(screen: StoryScreen) -> dict[str, Any] | None:
    """As on the log page, `edit` names the entry, and saving takes that out of the query."""
    readable = screen.campaign.entries.visible_to(screen.member).passages()
    entry = readable.filter(pk=screen.number("edit")).first()
    if entry is None or not may_change(screen.member, entry):
        return None
    return {"entry": entry, "form": passage_form(screen.member, entry)}


def lesson(screen: StoryScreen) -> dict[str, Any] | None:
    entry = screen.campaign.entries.filter(pk=screen.number("edit")).first()
    if entry and may_change(screen.member, entry) and (learned := lesson_in(entry)):
        return {"lesson": learned, "form": LessonForm(learned)}
    return None


PANELS = {"passage": passage, "lesson": lesson}
