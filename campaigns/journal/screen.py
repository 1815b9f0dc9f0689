"""The log page. It is a screen, so that it has undo and drafts, and keeps up with the table."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from django.forms import Form
from django.http import QueryDict

from campaigns.characters.models import Character
from campaigns.converters import whole_number
from campaigns.journal import actions, merging, publishing, stream
from campaigns.journal.chapters import Chapter, chapter_numbered, chapters_between
from campaigns.journal.forms import EditPassageForm, LessonForm, PublishForm, SessionForm
from campaigns.journal.news import News, news_for
from campaigns.journal.search import Page, SearchForm
from campaigns.journal.search_notes import MOST_NOTES, Note, notes_mentioning
from campaigns.models import Entry, Member, Publication, Session
from campaigns.moves.models import Lesson
from campaigns.refresh_path.screens import NAME, UNDO, Screen, Widget
from campaigns.world.names import NAMES
from forge.htmx import htmx

# In the query, each names the entry at which a form is open.
EDITORS = ("edit", "before", "after")
SESSIONS_LISTED = 12

PAGES = Widget("pages", "journal/pages.html", every_entry=True)
LATER = Widget("later", "journal/later.html")
CONTENTS = Widget("contents", "journal/contents.html", every_entry=True)


@dataclass(frozen=True)
class Editor:
    how: str
    entry: Entry
    form: Form | None = None


@dataclass(frozen=True)
class Part:
    """As much of a session as is on this page."""

    session: Session | None
    items: list[stream.Item]


def passage_form(member: Member, passage: Entry, data: QueryDict | None = None) -> EditPassageForm:
    return EditPassageForm(
        data,
        initial={"text": passage.text, "private": passage.is_private},
        is_writer=passage.user_id == member.user_id,
        auto_id="passage-%s",
    )


def session_form(session: Session, data: QueryDict | None = None) -> SessionForm:
    initial = {name: getattr(session, name) for name in SessionForm.base_fields}
    return SessionForm(data, initial=initial, auto_id="session-%s")


class LogScreen(Screen):
    template = "journal/log.html"
    widgets = (NAME, UNDO, PAGES, CONTENTS)
    watches = {**Screen.watches, Session: (), Publication: (), Character: ("name",)}
    most_notes = MOST_NOTES

    def stale_widgets(self, since: int | None) -> list[Widget]:
        # Saving closes a form, even if it changed nothing.
        stale = super().stale_widgets(None if self._has_moved_on else since)
        if self.since is None or self._sessions_changed(self.since):
            return stale
        stale.remove(CONTENTS)
        if self.news is None:
            return stale
        stale.remove(PAGES)
        entries = Widget(self.news.list_id, "journal/news.html", merges=True)
        return [*stale, entries, *([LATER] if self.page.later else [])]

    @property
    def _has_moved_on(self) -> bool:
        shown = QueryDict(urlsplit(htmx(self.request).current_url or "").query)
        return self.request.method == "POST" and shown != self.query

    def _sessions_changed(self, since: int) -> bool:
        """One starts by itself with an entry, and goes again when that is undone."""
        latest = self.latest_session
        if latest and latest.begins > since:
            return True
        return self.changes.touch(Entry) and (latest is None or latest.ended)

    @cached_property
    def news(self) -> News | None:
        recaps = [chapter.session.recap for chapter in self.chapters if chapter.session]
        prose = [*recaps, *(entry.text for entry in self.page.entries)]
        lessons = filter(None, map(actions.lesson_in, self.page.entries))
        prose += [lesson.reflection + lesson.wrong_path for lesson in lessons]
        if self.changes.touch_any(NAMES) and any("[[" in text for text in prose):
            return None
        if self.changes.touch_any({Entry: (), Lesson: ()}) and any(
            how in self.query for how in EDITORS
        ):
            return None
        return news_for(self, self.page, self.chapters)

    @cached_property
    def chapters(self) -> list[Chapter]:
        """Those on this page."""
        if self.search.chapter:
            return [self.search.chapter]
        if entries := self.page.entries:
            return chapters_between(self.campaign, entries[0].position, entries[-1].position)
        return []

    @cached_property
    def sessions(self) -> list[Session]:
        """A few, newest first: back from `?sessions=`, or around the one that was chosen."""
        sessions = self.campaign.sessions.select_related("publication").order_by("-number")
        chosen = self.search.chapter and self.search.chapter.session
        around = chosen.number + SESSIONS_LISTED // 2 if chosen else None
        if newest := whole_number(self.query.get("sessions", "")) or around:
            sessions = sessions.filter(number__lte=max(newest, SESSIONS_LISTED))
        return list(sessions[:SESSIONS_LISTED])

    @property
    def earlier_sessions(self) -> int:
        """What `?sessions=` takes for the list before this one, or 0."""
        return self.sessions[-1].number - 1 if len(self.sessions) == SESSIONS_LISTED else 0

    @property
    def later_sessions(self) -> int:
        if self.sessions and self.sessions[0] != self.latest_session:
            return self.sessions[0].number + SESSIONS_LISTED
        return 0

    @cached_property
    def search(self) -> SearchForm:
        return SearchForm(self.query, self.campaign)

    @cached_property
    def notes_found(self) -> list[Note]:
        return notes_mentioning(self.member, self.search.text)

    @cached_property
    def page(self) -> Page:
        entries = self.campaign.entries.visible_to(self.member).standing().in_stream()
        return self.search.find(entries)

    @cached_property
    def parts(self) -> list[Part]:
        items = stream.items(self.campaign, self.page.entries)
        parts = []
        for chapter in self.chapters:
            held = [item for item in items if chapter.holds(item.entry.position)]
            if held or chapter is self.search.chapter:
                parts.append(Part(chapter.session, held))
        return parts

    @cached_property
    def here(self) -> QueryDict:
        """This page with no form open, pinned so that an ally's playing on doesn't turn it."""
        query = without_editors(self.query)
        query.pop("until", None)
        if self.page.entries:
            query["start"] = repr(self.page.entries[0].position)
        return query

    @cached_property
    def editor(self) -> Editor | None:
        shown = {str(entry.pk): entry for entry in self.page.entries if self.member.takes_part}
        for how in EDITORS:
            entry = shown.get(self.query.get(how, ""))
            if entry and how != "edit":
                return Editor(how, entry)
            if entry and actions.may_change(self.member, entry):
                if entry.kind == Entry.Kind.PASSAGE:
                    return Editor(how, entry, passage_form(self.member, entry))
                if lesson := actions.lesson_in(entry):
                    return Editor(how, entry, LessonForm(lesson))
        return None

    @cached_property
    def details(self) -> dict[str, Any] | None:
        """The forms of the session whose title, recap and link are open."""
        number = whole_number(self.query.get("details", ""))
        chapter = chapter_numbered(self.campaign, number) if number else None
        if not (chapter and chapter.session):
            return None
        publication = getattr(chapter.session, "publication", None)
        return {
            "session": chapter.session,
            "form": session_form(chapter.session),
            "is_empty": merging.is_empty(self.campaign, chapter),
            "publish": PublishForm(initial={"detail": publication and publication.detail}),
            "link": publication and publishing.link(self.request, publication),
        }


def without_editors(query: QueryDict) -> QueryDict:
    query = query.copy()
    for name in (*EDITORS, "details"):
        query.pop(name, None)
    return query
