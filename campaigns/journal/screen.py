"""The log page. It is a screen, so that it has undo and drafts, and keeps up with the table."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.forms import Form
from django.http import QueryDict

from campaigns.journal import actions, publishing, stream
from campaigns.journal.chapters import Chapter, chapters_of
from campaigns.journal.forms import EditPassageForm, PublishForm, SessionForm
from campaigns.journal.search import Page, SearchForm
from campaigns.models import Entry, Member, Session
from campaigns.refresh_path.screens import NAME, UNDO, Screen, Widget

# In the query, each names the entry at which a form is open.
EDITORS = ("edit", "before", "after")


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
    widgets = (
        NAME,
        UNDO,
        Widget("pages", "journal/pages.html", every_entry=True),
        Widget("contents", "journal/contents.html", every_entry=True),
    )

    def stale_widgets(self, since: int | None) -> list[Widget]:
        # Saving closes a form, even if it changed nothing.
        return super().stale_widgets(None if self.request.method == "POST" else since)

    @cached_property
    def chapters(self) -> list[Chapter]:
        return chapters_of(self.campaign)

    @property
    def sessions(self) -> list[Session]:
        """Newest first."""
        return [chapter.session for chapter in reversed(self.chapters) if chapter.session]

    @cached_property
    def search(self) -> SearchForm:
        return SearchForm(self.query, self.campaign, self.chapters)

    @cached_property
    def page(self) -> Page:
        entries = self.campaign.entries.visible_to(self.member).standing().in_stream()
        return self.search.find(entries)

    @cached_property
    def parts(self) -> list[Part]:
        items = stream.items(self.campaign, self.page.entries)
        chosen = self.search.chapters.get(self.query.get("session", ""))
        parts = []
        for chapter in self.chapters:
            held = [item for item in items if chapter.holds(item.entry.position)]
            if held or chapter is chosen:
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
            if (
                entry
                and entry.kind == Entry.Kind.PASSAGE
                and actions.may_change(self.member, entry)
            ):
                return Editor(how, entry, passage_form(self.member, entry))
        return None

    @cached_property
    def details(self) -> dict[str, Any] | None:
        """The forms of the session whose title, recap and link are open."""
        chapter = self.search.chapters.get(self.query.get("details", ""))
        if not (chapter and chapter.session):
            return None
        publication = getattr(chapter.session, "publication", None)
        return {
            "session": chapter.session,
            "form": session_form(chapter.session),
            "publish": PublishForm(initial={"detail": publication and publication.detail}),
            "link": publication and publishing.link(self.request, publication),
        }


def without_editors(query: QueryDict) -> QueryDict:
    query = query.copy()
    for name in (*EDITORS, "details"):
        query.pop(name, None)
    return query
