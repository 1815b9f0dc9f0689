"""The guided start. It stores nothing: a step is done when the campaign has what the step makes."""

from functools import cached_property

from django.utils.translation import gettext_lazy as _

from campaigns.characters.crew import crew
from campaigns.characters.models import Character
from campaigns.play.launch import steps
from campaigns.play.launch.forms import LocalForm, VowForm
from campaigns.tracks.models import Track
from campaigns.world.chart import Chart
from campaigns.world.forms import NewSectorForm
from campaigns.world.models import Sector, Subject
from campaigns.world.screens.base import WorldScreen, page_of
from forge.library.markdown import plain


class LaunchScreen(WorldScreen):
    title = _("Launch your campaign")
    tab = "launch"
    widgets = page_of("launch/steps.html", every_entry=True)

    @cached_property
    def truths(self) -> dict[str, int]:
        printed = [truth.key for truth in self.campaign.shelf.truths()]
        settled = self.campaign.truths.filter(key__in=printed).count()
        return {"printed": len(printed), "settled": settled, "left": len(printed) - settled}

    @property
    def crew(self) -> list[Character]:
        return crew(self.campaign)

    @property
    def needs_a_character(self) -> bool:
        return self.member.plays and self.member.takes_part and self.own_character is None

    @property
    def sector(self) -> Sector | None:
        return next(iter(self.sectors), None)

    @cached_property
    def chart(self) -> Chart | None:
        return Chart(self.member, self.sector, self.crew_at) if self.sector else None

    @cached_property
    def connection(self) -> Track | None:
        return steps.local_connection(self.campaign)

    @property
    def local(self) -> Subject | None:
        known = Subject.objects.visible_to(self.member).filter(connection=self.connection)
        return known.first() if self.connection else None

    @cached_property
    def vow(self) -> Track | None:
        return steps.first_vow(self.campaign)

    @property
    def is_done(self) -> bool:
        made = self.sector and self.connection and self.vow
        return bool(made) and not self.truths["left"] and not self.needs_a_character

    @property
    def sector_form(self) -> NewSectorForm:
        return NewSectorForm(auto_id="sector-%s")

    @property
    def local_form(self) -> LocalForm:
        return LocalForm(auto_id="local-%s")

    @property
    def vow_form(self) -> VowForm:
        incident = plain(self.sector.incident) if self.sector else ""
        return VowForm(initial={"name": incident[: steps.LONGEST_VOW]}, auto_id="vow-%s")
