"""A sector's map. The chosen hex, and what is being done with it, are in the URL."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from campaigns.refresh_path.screens import panel_url
from campaigns.world import words
from campaigns.world.chart import Cell, Chart
from campaigns.world.forms import DetailForm, LocateForm, SectorForm
from campaigns.world.models import Passage, Sector, Subject
from campaigns.world.screens.base import WorldScreen, page_of
from forge.library.models import Move
from forge.rules.hexes import HEXES
from forge.rules.prompts import NAME


class SectorScreen(WorldScreen):
    tab = "sector"
    widgets = page_of("world/sector.html")
    hexes = tuple(HEXES)
    edges = words.EDGES

    def load(self, **url_kwargs: Any) -> None:
        self.sector = self.find(Sector.objects.visible_to(self.member), url_kwargs["sector_id"])
        self.title = self.sector.name if self.sector else ""

    @cached_property
    def chart(self) -> Chart:
        assert self.sector, "The template draws no chart of a sector that has gone"
        return Chart(self.member, self.sector, self.crew_at)

    @cached_property
    def chosen(self) -> Cell | None:
        return self.chart.cells.get(self.query.get("hex", ""))

    @cached_property
    def tab_stop(self) -> Cell:
        """The map is one stop for the Tab key, and arrow keys move within it."""
        with_crew = (cell for cell in self.chart.occupied if cell.has_crew)
        return self.chosen or next(with_crew, None) or next(iter(self.chart.cells.values()))

    @cached_property
    def moving(self) -> Subject | None:
        """It may be coming from another sector, or from no map at all."""
        return self._named_by("move", Subject.objects.visible_to(self.member))

    @cached_property
    def joining(self) -> Subject | None:
        return self._named_by("join", self.chart.locations)

    @property
    def here(self) -> list[tuple[Subject, DetailForm]]:
        label = words.detail_name(self.world, NAME)
        return [
            (one, DetailForm(NAME, label, one.name, auto_id=f"name-{one.pk}-%s"))
            for one in (self.chosen.locations if self.chosen else ())
        ]

    @property
    def passages_here(self) -> list[Passage]:
        here = self.chosen.locations if self.chosen else []
        return [p for p in self.chart.passages if p.start in here or p.end in here]

    @property
    def is_uncharted(self) -> bool:
        """Whether going from the crew's hex to the chosen one means leaving the passages."""
        start = next((cell for cell in self.chart.occupied if cell.has_crew), None)
        if start is None or self.chosen is None:
            return True
        return not self.chart.is_charted(str(start.site), str(self.chosen.site))

    @cached_property
    def course_move(self) -> Move | None:
        return self._move(self.campaign.game.roles.set_a_course)

    @cached_property
    def expedition_move(self) -> Move | None:
        return self._move(self.campaign.game.roles.undertake_an_expedition)

    def course_url(self, passage: Passage) -> str:
        """From anywhere in the hex at one end of the passage, the crew is bound for the other."""
        here, to = self.crew_at, None
        for near, far in ((passage.start, passage.end), (passage.end, passage.start)):
            if here and near and far and (near.sector_id, near.hex) == (here.sector_id, here.hex):
                to = far.pk
        return self._move_url(self.course_move, **({"to": to} if to else {}))

    @property
    def expedition_url(self) -> str:
        places = self.chosen.locations if self.chosen else ()
        to = next((one.pk for one in places if not one.hidden and one != self.crew_at), None)
        return self._move_url(self.expedition_move, **({"to": to} if to else {}))

    @cached_property
    def unplaced(self) -> list[Subject]:
        kinds = [kind.key for kind in self.world.stored_kinds if kind.can_be_mapped]
        visible = Subject.objects.visible_to(self.member)
        return list(visible.filter(sector=None, kind__in=kinds).order_by("name"))

    @property
    def locate_form(self) -> LocateForm:
        return LocateForm(
            self.on_offer, initial={"kind": self.world.maps.settlement}, auto_id="locate-%s"
        )

    @property
    def form(self) -> SectorForm | None:
        return SectorForm(self.world, self.sector) if self.sector else None

    def _named_by(self, parameter: str, among: Iterable[Subject]) -> Subject | None:
        wanted = self.query.get(parameter)
        if not wanted or not self.member.takes_part:
            return None
        return next((one for one in among if str(one.pk) == wanted), None)

    def _move(self, key: str) -> Move | None:
        return self.campaign.shelf.move(key) if key and self.own_character else None

    def _move_url(self, move: Move | None, **query: object) -> str:
        if move is None or self.own_character is None:
            return ""
        return panel_url(self.own_character.get_absolute_url(), "move", key=move.key, **query)
