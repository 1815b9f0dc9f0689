"""Searching what is not in the log: the notebook and the world."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.journal.matching import excerpt, patterns, within
from campaigns.models import Member
from campaigns.notebook.models import Page
from campaigns.world import words
from campaigns.world.models import Detail, Sector, SettledTruth, Subject

MOST_NOTES = 30

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Note:
    name: str
    kind: str
    url: str
    excerpt: str


def notes_mentioning(member: Member, query: str, most: int = MOST_NOTES) -> list[Note]:
    wanted = patterns(query)
    return list(islice(_notes(member, wanted, most), most)) if wanted else []


def _notes(member: Member, wanted: list[str], most: int) -> Iterator[Note]:
    world = member.campaign.game.world

    def found(rows: QuerySet[M], has: Callable[[str], Q]) -> QuerySet[M]:
        return rows.filter(*map(has, wanted)).order_by("name", "pk")[:most]

    def note(name: str, kind: str, url: str, *texts: str) -> Note:
        return Note(name, kind, url, excerpt(" · ".join(filter(None, texts)), wanted))

    for page in found(Page.objects.visible_to(member), _in("text")):
        yield note(page.name, _("Notebook"), page.get_absolute_url(), page.text)
    subjects = Subject.objects.visible_to(member).prefetch_related("details")
    for one in found(subjects, _in_subject):
        kind, details = words.kind_name(world, one.kind), map(str, one.details.all())
        yield note(one.name, kind, one.get_absolute_url(), one.notes, *details)
    for sector in found(Sector.objects.visible_to(member), _in("trouble", "incident", "notes")):
        kind = capfirst(words.map_words(world)["sector"]) or ""
        texts = sector.trouble, sector.incident, sector.notes
        yield note(sector.name, kind, sector.get_absolute_url(), *texts)
    url = reverse("world:truths", args=[member.campaign_id])
    for truth in found(SettledTruth.objects.visible_to(member), _in("text", "detail", "notes")):
        yield note(truth.name, _("Truth"), url, truth.text, truth.detail, truth.notes)


def _in(*fields: str) -> Callable[[str], Q]:
    return lambda pattern: within(pattern, "name", *fields)


def _in_subject(pattern: str) -> Q:
    details = Detail.objects.filter(within(pattern, "text"), subject=OuterRef("pk"))
    return within(pattern, "name", "notes") | Q(Exists(details))
