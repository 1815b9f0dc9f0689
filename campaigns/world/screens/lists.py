"""The world's front page, its people and places, and the rulebook's encounters."""

from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, When
from django.db.models.functions import Lower
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.world import words
from campaigns.world.chart import Chart
from campaigns.world.foes import Foe, foes_of
from campaigns.world.forms import GenerateForm, NewSectorForm
from campaigns.world.models import SettledTruth, Subject
from campaigns.world.screens.base import WorldScreen, page_of
from forge.library.models import Encounter

SUBJECTS_A_PAGE = 50


class HomeScreen(WorldScreen):
    title = _("World")
    tab = "home"
    widgets = page_of("world/home.html")

    @cached_property
    def truths(self) -> list[SettledTruth]:
        return list(SettledTruth.objects.visible_to(self.member))

    @cached_property
    def chart(self) -> Chart | None:
        return Chart(self.member, self.home_sector, self.crew_at) if self.home_sector else None

    @property
    def sector_form(self) -> NewSectorForm:
        return NewSectorForm(self.world, initial={"region": self.region}, auto_id="new-sector-%s")


class SubjectsScreen(WorldScreen):
    title = _("People and places")
    tab = "subjects"
    widgets = page_of("world/subjects.html")

    @property
    def kinds(self) -> dict[str, str]:
        return {kind.key: words.kind_name(self.world, kind.key) for kind in self.on_offer.kinds}

    @cached_property
    def stored_kinds(self) -> dict[str, str]:
        """What was made with a pack that is now off, or in a former game, is still listed."""
        return {kind.key: words.kind_name(self.world, kind.key) for kind in self.world.stored_kinds}

    @property
    def form(self) -> GenerateForm:
        return GenerateForm(self.on_offer, initial={"region": self.region}, auto_id="new-%s")

    @cached_property
    def page(self) -> Page[Subject]:
        kinds = self.stored_kinds
        by_kind = Case(*(When(kind=kind, then=n) for n, kind in enumerate(kinds)), default=0)
        visible = Subject.objects.visible_to(self.member).order_by(by_kind, Lower("name"), "pk")
        if self.query.get("kind") in kinds:
            visible = visible.filter(kind=self.query["kind"])
        listed = visible.defer("notes").prefetch_related("sector", "details")
        return Paginator(listed, SUBJECTS_A_PAGE).get_page(self.query.get("page"))

    @cached_property
    def by_kind(self) -> list[tuple[str, list[Subject]]]:
        subjects = list(self.page)
        groups = [
            (label, [subject for subject in subjects if subject.kind == kind])
            for kind, label in self.stored_kinds.items()
        ]
        return [(label, group) for label, group in groups if group]


class EncountersScreen(WorldScreen):
    tab = "encounters"
    widgets = page_of("world/encounters.html")

    def load(self, **url_kwargs: Any) -> None:
        self.title = gettext(self.world.encounters)

    @cached_property
    def _every_encounter(self) -> list[Encounter]:
        return self.campaign.shelf.encounters()

    @property
    def natures(self) -> list[str]:
        return list(dict.fromkeys(one.nature for one in self._every_encounter if one.nature))

    @cached_property
    def nature(self) -> str:
        """The one that the list is narrowed to, if any."""
        return next((one for one in self.natures if one == self.query.get("nature")), "")

    @property
    def encounters(self) -> list[tuple[Encounter, list[Foe]]]:
        listed = (one for one in self._every_encounter if self.nature in ("", one.nature))
        return [(encounter, foes_of(encounter)) for encounter in listed]
