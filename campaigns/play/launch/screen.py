"""The guided start. It stores nothing: a step is done when the campaign has what the step makes."""

from functools import cached_property
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.characters.crew import crew
from campaigns.characters.models import Character
from campaigns.play.creation import LONGEST_VOW
from campaigns.play.launch import steps
from campaigns.play.launch.forms import LocalForm, VowForm
from campaigns.tracks.models import Track
from campaigns.world.chart import Chart
from campaigns.world.forms import NewSectorForm
from campaigns.world.models import Sector, Subject
from campaigns.world.screens.base import WorldScreen, page_of
from forge.library.markdown import plain
from forge.library.models import Move
from forge.rules.launch import (
    ChartSector,
    MakeCharacters,
    MeetConnection,
    SettleTruths,
    Step,
    SwearFirstVow,
)


class LaunchScreen(WorldScreen):
    title = _("Launch your campaign")
    tab = "launch"
    widgets = page_of("launch/steps.html", every_entry=True)

    def load(self, **url_kwargs: Any) -> None:
        self.launch = self.campaign.game.launch
        if not self.launch.steps:
            raise Http404

    @cached_property
    def progress(self) -> list[tuple[Step, bool]]:
        """Each step, and whether it is done."""
        return [(step, self._has_done(step)) for step in self.launch.steps]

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
        step = self.launch.step(SwearFirstVow)
        return steps.first_vow(self.campaign, step) if step else None

    @property
    def vow_move(self) -> Move | None:
        return self.campaign.shelf.move(self.campaign.game.roles.swear_a_vow)

    @property
    def is_done(self) -> bool:
        """A guide need not wait for the players' characters, nor anyone for unprinted truths."""
        excused = {
            SettleTruths: not self.truths["left"],
            MakeCharacters: not self.needs_a_character,
        }
        return all(done or excused.get(type(step)) for step, done in self.progress)

    @property
    def sector_form(self) -> NewSectorForm:
        return NewSectorForm(self.world, auto_id="sector-%s")

    @property
    def local_form(self) -> LocalForm:
        return LocalForm(auto_id="local-%s")

    @property
    def vow_form(self) -> VowForm | None:
        step = self.launch.step(SwearFirstVow)
        initial = {"name": plain(self.sector.incident)[:LONGEST_VOW] if self.sector else ""}
        return VowForm(step, initial=initial, auto_id="vow-%s") if step else None

    def _has_done(self, step: Step) -> bool:
        match step:
            case SettleTruths():
                return bool(self.truths["printed"]) and not self.truths["left"]
            case MakeCharacters():
                return bool(self.crew) and not self.needs_a_character
            case ChartSector():
                return self.sector is not None
            case MeetConnection():
                return self.connection is not None
            case SwearFirstVow():
                return self.vow is not None
