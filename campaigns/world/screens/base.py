"""What the world's pages have in common."""

from functools import cached_property
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404

from campaigns.characters.crew import last_played
from campaigns.characters.models import Character
from campaigns.notebook.models import Page
from campaigns.refresh_path.screens import NAME, UNDO, Screen, Widget
from campaigns.tracks.models import Track
from campaigns.world import words
from campaigns.world.cross_references import CrossReferences
from campaigns.world.models import Detail, Passage, Sector, SettledTruth, Subject, Whereabouts
from campaigns.world.offered import world_on_offer
from campaigns.write_path.changes import Watches
from forge.library.models import AtlasEntry
from forge.rules.world import World

Row = TypeVar("Row", bound=Model)

# Prose links to any of the named things, so every page watches them all.
WORLD: Watches = {
    **dict.fromkeys((SettledTruth, Sector, Subject, Detail, Passage, Whereabouts), ()),
    Track: ("name", "rank", "status"),
    Character: ("name", "player_id", "retired"),
    Page: ("name", "audience"),
}


def page_of(template: str, *, every_entry: bool = False) -> tuple[Widget, ...]:
    return NAME, UNDO, Widget("world", template, WORLD, every_entry=every_entry)


class WorldScreen(Screen):
    template = "world/page.html"
    # Which of the world's tabs it belongs under.
    tab = ""

    @property
    def body(self) -> str:
        return self.widgets[-1].template

    def find(self, rows: QuerySet[Row], pk: int) -> Row | None:
        """A page that is already open says that its subject has gone, so that Undo still works."""
        row = rows.filter(pk=pk).first()
        if row is None and self.request.path == self.path:
            raise Http404
        return row

    @property
    def world(self) -> World:
        return self.campaign.game.world

    @cached_property
    def on_offer(self) -> World:
        return world_on_offer(self.campaign)

    @cached_property
    def words(self) -> dict[str, str]:
        return words.map_words(self.world)

    @cached_property
    def stocked(self) -> bool:
        return self.campaign.shelf.is_stocked()

    @cached_property
    def atlas(self) -> list[AtlasEntry]:
        return self.campaign.shelf.atlas()

    @cached_property
    def references(self) -> CrossReferences:
        return CrossReferences(self.campaign)

    @cached_property
    def own_character(self) -> Character | None:
        return last_played(self.member)

    @cached_property
    def sectors(self) -> list[Sector]:
        return list(Sector.objects.visible_to(self.member))

    @cached_property
    def crew_at(self) -> Subject | None:
        known = Whereabouts.objects.visible_to(self.member).select_related("location__sector")
        whereabouts = known.first()
        return whereabouts.location if whereabouts else None

    @property
    def home_sector(self) -> Sector | None:
        """Where the crew is, or else the first."""
        return (self.crew_at.sector if self.crew_at else None) or next(iter(self.sectors), None)

    @property
    def region(self) -> str:
        return self.home_sector.region if self.home_sector else self.world.region().key
