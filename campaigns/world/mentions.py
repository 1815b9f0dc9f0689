"""Where `[[Name]]` has been written. It is read from the prose, so no index can go stale."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Model, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.models import Entry, Member, Session
from campaigns.moves.models import Lesson
from campaigns.notebook.models import Page
from campaigns.tracks.models import Track
from campaigns.world.models import Sector, SettledTruth, Subject
from campaigns.world.names import Address
from campaigns.world.notation import folded, names_in
from campaigns.write_path.changes import Watches
from campaigns.write_path.reads import unrecorded

Row = TypeVar("Row", bound=Model)

# What can come to mention a name, besides a passage.
NOTES: Watches = {
    **dict.fromkeys((Subject, Page, Sector, SettledTruth), ()),
    **dict.fromkeys((Track, Character), ("name", "notes")),
    Session: ("number", "title", "recap"),
    Lesson: ("reflection", "wrong_path"),
}


@dataclass(frozen=True)
class Note:
    name: str
    url: str


def in_the_story(member: Member, names: Collection[str]) -> Iterator[Entry]:
    """The passages that the member can read, newest first."""
    wanted = set(map(folded, names))
    passages = (
        member.campaign.entries.visible_to(member)
        .passages()
        .filter(_may_link("text", names))
        .defer("changes", "relied_on")
        .order_by("-position")
    )
    # Matched here, because SQLite ignores case only in ASCII.
    return (entry for entry in passages.iterator(50) if wanted & names_in(entry.text))


def in_notes(member: Member, names: Collection[str], *, beside: str = "") -> Iterator[Note]:
    """All other prose that the member can read. `beside` is as for `Address.url`."""
    wanted, campaign = set(map(folded, names)), member.campaign

    def linking(rows: QuerySet[Row], *columns: str) -> Iterator[Row]:
        likely = Q(*(_may_link(column, names) for column in columns), _connector=Q.OR)
        for row in rows.filter(likely).iterator(50):
            if any(wanted & names_in(getattr(row, column)) for column in columns):
                yield row

    named: dict[str, Iterator[Subject | Page | Sector | Track | Character]] = {
        "subject": linking(Subject.objects.visible_to(member), "notes"),
        "page": linking(Page.objects.visible_to(member), "text"),
        "sector": linking(Sector.objects.visible_to(member), "trouble", "incident", "notes"),
        "track": linking(campaign.tracks.all(), "notes"),
        "character": linking(campaign.characters.all(), "notes"),
    }
    for panel, found in named.items():
        for row in found:
            yield Note(row.name, Address(panel, row.pk).url(campaign.pk, beside=beside))
    truths = SettledTruth.objects.visible_to(member)
    for truth in linking(truths, "text", "notes", "detail", "quest_starter"):
        yield Note(truth.name, reverse("world:truths", args=[campaign.pk]))
    log = reverse("journal:log", args=[campaign.pk])
    for session in linking(campaign.sessions.all(), "recap"):
        yield Note(session.heading, f"{log}?session={session.number}")
    lessons = Lesson.objects.filter(character__campaign=campaign).select_related("roll__entry")
    for lesson in linking(lessons, "reflection", "wrong_path"):
        entry = lesson.roll.entry
        url = f"{log}?start={entry.position!r}#entry-{entry.pk}"
        yield Note(_("%s’s lesson") % entry.speaker, url)


@unrecorded()
def anywhere(member: Member, name: str) -> bool:
    return any(in_the_story(member, [name])) or any(in_notes(member, [name]))


def _may_link(field: str, names: Iterable[str]) -> Q:
    """Has the database pass over texts that lack a name's plain letters. "ss" may be a "ß"."""
    spelled = (unicodedata.normalize("NFKC", name).lower() for name in names)
    each = (
        Q(*((f"{field}__icontains", run) for run in re.split("ss|[^a-z0-9]", name) if run))
        & Q((f"{field}__contains", "[["))
        for name in spelled
    )
    return Q(*each, _connector=Q.OR)


def paragraphs_about(text: str, names: Iterable[str]) -> str:
    """Only the parts of a passage that link to one of the names."""
    wanted = set(map(folded, names))
    return "\n\n".join(part for part in text.split("\n\n") if wanted & names_in(part))
