"""The campaign page: the crew at a glance, what they share, and the story."""

from functools import cached_property

from campaigns.characters.crew import crew, everyone
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet, assets_in
from campaigns.models import Campaign, ContentFlag
from campaigns.play.notebook import panels as notebook
from campaigns.play.panels import ledger, oracles, story, tracks
from campaigns.play.story.screen import COMMON_WIDGETS, StoryScreen
from campaigns.refresh_path.screens import Widget
from campaigns.tracks.models import Track
from campaigns.world.models import Sector


class CrewScreen(StoryScreen):
    template = "play/crew.html"
    widgets = (
        *COMMON_WIDGETS,
        Widget(
            "crew", "play/crew_cards.html", {Sector: (), Character: (), Campaign: (), HeldAsset: ()}
        ),
        Widget(
            "shared",
            "play/shared.html",
            {Campaign: (), HeldAsset: (), Character: ("apart", "aboard_id")},
        ),
        ledger.SUMMARY,
        Widget("flags", "campaigns/flags.html", {ContentFlag: ()}),
    )
    # Each track says whose it is.
    watches = {**StoryScreen.watches, Character: (*StoryScreen.watches[Character], "name")}
    frames = (Widget("side", "play/crew_side.html"),)
    panels = {**tracks.PANELS, **oracles.PANELS, **story.PANELS, **ledger.PANELS, **notebook.PANELS}
    panel_watches = notebook.WATCHES
    tabs = dict.fromkeys(oracles.PANELS, "oracles") | notebook.TABS

    @cached_property
    def assets(self) -> list[HeldAsset]:
        return assets_in(self.campaign)

    @property
    def sheets(self) -> list[Sheet]:
        return [Sheet(character, self.assets) for character in crew(self.campaign)]

    @property
    def retired(self) -> list[Character]:
        return [character for character in everyone(self.campaign) if character.retired]

    @property
    def shared_assets(self) -> list[HeldAsset]:
        return [held for held in self.assets if held.shared]

    @property
    def quartermaster(self) -> Character | None:
        """A character of the reader's through whom they can step the crew's supply."""
        return next((c for c in self.own_characters if c.shares_supply), None)

    @property
    def tracks(self) -> list[Track]:
        """A guide runs every track, and so sees them all."""
        tracks = self.campaign.tracks.open().select_related("clock")
        tracks = tracks.prefetch_related("stakes__character")
        return list(
            tracks if self.member.role == self.member.Role.GUIDE else tracks.filter(shared=True)
        )
