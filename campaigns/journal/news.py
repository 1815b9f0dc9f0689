"""What an open page of the log is sent, when that can be less than all of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.journal import stream
from campaigns.journal.chapters import Chapter
from campaigns.journal.search import Page
from campaigns.journal.touched import touched_entries
from campaigns.models import Entry
from campaigns.refresh_path.screens import Screen


@dataclass(frozen=True)
class News:
    """Entries to merge into the page's last session."""

    chapter: Chapter
    items: list[stream.Item]
    # The ids and positions of entries that the page may be showing, and must now hide.
    gone: Sequence[tuple[int, str]]

    @property
    def list_id(self) -> str:
        return f"entries-{self.chapter.session.number if self.chapter.session else ''}"


def news_for(screen: Screen, page: Page, chapters: Sequence[Chapter]) -> News | None:
    """None if the page's headings or its ends may have moved, and it has to be drawn whole."""
    changes = screen.changes
    touched = touched_entries(changes, screen.act.written if screen.act else ())
    wanted = changes.entry_ids | touched
    fresh = [entry for entry in page.entries if entry.pk in wanted]
    kept = [entry for entry in page.entries if entry.pk not in wanted]
    if not kept:
        return None
    last = next(chapter for chapter in chapters if chapter.holds(kept[-1].position))
    if not all(last.holds(entry.position) for entry in fresh):
        return None

    absent = Entry.objects.filter(pk__in=touched - {entry.pk for entry in fresh}).order_by()
    gone = dict(absent.values_list("pk", "position"))
    if page.later:
        # It doesn't grow, so an entry that comes or goes moves another on or off it.
        came = any(entry.pk in changes.entry_ids for entry in fresh)
        if came or changes.touch(Entry):
            return None
        gone = {}
    if any(position < max(last.start, page.entries[0].position) for position in gone.values()):
        return None
    items = stream.items(screen.campaign, fresh)
    return News(last, items, [(pk, repr(position)) for pk, position in gone.items()])
