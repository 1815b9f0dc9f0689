"""One person or place: what is known, what could be, and where the story mentions it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar

from campaigns.characters.crew import last_played
from campaigns.converters import whole_number
from campaigns.models import Entry
from campaigns.refresh_path.screens import Widget
from campaigns.tracks.models import Track
from campaigns.world import mentions
from campaigns.world.fields import Field, fields_of
from campaigns.world.forms import RankForm, SubjectForm
from campaigns.world.mentions import Note
from campaigns.world.models import Subject
from campaigns.world.names import Address, track_url
from campaigns.world.screens.base import WorldScreen, page_of
from campaigns.world.sites import site_at
from forge.library.parts import Section
from forge.rules.world import SubjectKind

T = TypeVar("T")

MENTIONS_A_PAGE = 20
LAST_PAGE = 100_000


@dataclass(frozen=True)
class Mentions(Generic[T]):
    """A page of them. They are not counted, since that would mean reading them all."""

    shown: list[T]
    next_page: int | None


def _page(found: Iterator[T], asked: str) -> Mentions[T]:
    number = min(whole_number(asked) or 1, LAST_PAGE)
    some = list(islice(found, (number - 1) * MENTIONS_A_PAGE, number * MENTIONS_A_PAGE + 1))
    return Mentions(some[:MENTIONS_A_PAGE], number + 1 if some[MENTIONS_A_PAGE:] else None)


class SubjectScreen(WorldScreen):
    tab = "subjects"
    widgets = page_of("world/subject.html")

    def stale_widgets(self, since: int | None) -> list[Widget]:
        stale, body = super().stale_widgets(since), self.widgets[-1]
        if self.since is None or body in stale:
            return stale
        if self.changes.touch_any(mentions.NOTES):
            return [*stale, body]
        # A new passage may mention it, and so may one that was edited or undone.
        linking = self.campaign.entries.filter(revision__gt=self.since, text__contains="[[")
        return [*stale, body] if self.changes.touch(Entry) or linking.exists() else stale

    def load(self, **url_kwargs: Any) -> None:
        visible = Subject.objects.visible_to(self.member).select_related("sector", "connection")
        self.subject = self.find(visible, url_kwargs["subject_id"])
        self.title = self.subject.name if self.subject else ""
        self.names = [self.subject.name, *self.subject.former_names] if self.subject else []

    @property
    def kind(self) -> SubjectKind | None:
        return self.world.kind(self.subject.kind) if self.subject else None

    @cached_property
    def fields(self) -> list[Field]:
        return fields_of(self.world, self.subject) if self.subject else []

    @property
    def has_unknowns(self) -> bool:
        return not all(field.text for field in self.fields)

    @property
    def form(self) -> SubjectForm | None:
        return SubjectForm(self.world, self.subject) if self.subject else None

    @property
    def rank_form(self) -> RankForm:
        return RankForm(auto_id="connection-%s")

    @property
    def connection_url(self) -> str:
        track_id = self.subject.connection_id if self.subject else None
        return track_url(self.campaign.pk, track_id) if track_id else ""

    @cached_property
    def site(self) -> Track | None:
        return site_at(self.subject) if self.subject else None

    @property
    def site_url(self) -> str:
        return self._beside_the_story("track", self.site.pk) if self.site else ""

    @property
    def new_site_url(self) -> str:
        subject, kind = self.subject, self.kind
        if not (subject and kind and kind.can_be_site) or subject.hidden or self.site:
            return ""
        if Section.SITES not in self.campaign.shelf.rules.optional:
            return ""
        return self._beside_the_story("new_site", subject.pk)

    def _beside_the_story(self, panel: str, pk: int) -> str:
        story = (last_played(self.member) or self.campaign).get_absolute_url()
        return Address(panel, pk).url(self.campaign.pk, beside=story)

    @cached_property
    def mentions(self) -> Mentions[Entry]:
        return _page(mentions.in_the_story(self.member, self.names), self.query.get("page", ""))

    @cached_property
    def noted_by(self) -> Mentions[Note]:
        return _page(mentions.in_notes(self.member, self.names), self.query.get("notes", ""))
