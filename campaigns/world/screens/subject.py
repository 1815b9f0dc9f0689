"""One person or place: what is known, what could be, and where the story mentions it."""

from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator

from campaigns.models import Entry
from campaigns.world import mentions
from campaigns.world.fields import Field, fields_of
from campaigns.world.forms import RankForm, SubjectForm
from campaigns.world.models import Subject
from campaigns.world.names import track_url
from campaigns.world.screens.base import WorldScreen, page_of
from forge.rules.world import SubjectKind

MENTIONS_A_PAGE = 20


class SubjectScreen(WorldScreen):
    tab = "subjects"
    # Any new passage may mention it.
    widgets = page_of("world/subject.html", every_entry=True)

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
    def mentions(self) -> Page[Entry]:
        passages = mentions.in_the_story(self.member, self.names)
        return Paginator(passages, MENTIONS_A_PAGE).get_page(self.query.get("page"))

    @cached_property
    def noted_by(self) -> list[Subject]:
        return mentions.in_notes(self.member, self.names)
