"""What the play screen and the campaign page have in common: the log, and a side panel."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from typing import Any, ClassVar

from campaigns.characters.crew import everyone, played_by
from campaigns.characters.models import Bond, Character, HeldAsset, Stake
from campaigns.characters.sheet import Sheet
from campaigns.converters import whole_number
from campaigns.ledger.models import Ledger, ledger_of
from campaigns.models import Campaign
from campaigns.moves.models import Roll
from campaigns.play.story import live_log, track_list
from campaigns.refresh_path.screens import NAME, PRESENCE, UNDO, Screen, Widget
from campaigns.tracks.models import Clock, Track
from campaigns.world.models import Whereabouts
from campaigns.write_path.changes import Watches
from forge.rules.characters import Stat
from forge.rules.legacies import Legacy

PanelData = dict[str, Any]

LOG = Widget("log", "play/log.html", every_entry=True, merges=True)
PANEL = Widget("panel", "play/panel.html", every_entry=True)
COMPOSER = Widget("composer", "play/composer.html")
CLOCKS = Widget("clocks", "tracks/clocks.html", {Clock: ()})
TRACKS = Widget(
    "tracks", "tracks/tracks.html", {Track: (), Stake: (), Clock: (), Character: ("position",)}
)
QUESTIONS = Widget(
    "questions", "moves/questions.html", {Roll: ("asks_aided",), Character: ("name",)}
)
COMMON_WIDGETS = (NAME, UNDO, PRESENCE, LOG, PANEL, COMPOSER, TRACKS, CLOCKS, QUESTIONS)
# What the buttons on a move's card say, and which of them are barred, depends on these.
BUTTONS_FOLLOW: Watches = {
    Character: (
        "momentum",
        "health",
        "spirit",
        "supply",
        "unprepared",
        "impacts",
        "position",
        "reminders",
        "apart",
        "aboard_id",
        "name",
        "experience_granted",
        "experience_spent",
        *Stat,
        *Legacy,
    ),
    Campaign: ("supply", "unprepared", "shared_supply"),
    Bond: (),
    HeldAsset: (),
    Track: (),
    Stake: (),
    Whereabouts: (),
}


class StoryScreen(Screen):
    watches = {**Screen.watches, Character: ("player_id", "retired")}

    # By the name in `?open=`. Each gives its template's data, or None if there is nothing to show.
    panels: ClassVar[Mapping[str, Callable[[Any], PanelData | None]]]
    # The tab that a panel belongs under, unless it is the first.
    tabs: ClassVar[Mapping[str, str]]

    # What makes a panel stale. Any that is not listed is drawn again after every entry.
    panel_watches: ClassVar[Mapping[str, Watches]] = {}

    # The sheet that the reader acts with on this screen, if any.
    own_sheet: Sheet | None = None

    @classmethod
    def watch_lists(cls) -> Iterator[tuple[str, Watches]]:
        yield from super().watch_lists()
        yield "the buttons on a card", BUTTONS_FOLLOW
        for name, watches in cls.panel_watches.items():
            yield f"the panel {name!r}", watches

    def stale_widgets(self, since: int | None) -> list[Widget]:
        stale = super().stale_widgets(since)
        if TRACKS in stale and self._sends_single_tracks:
            stale[stale.index(TRACKS)] = replace(TRACKS, merges=True)
        watches = self.panel_watches.get(self.opened) if self.opened else {}
        if self.since is None or watches is None or self.changes.touch_any(watches):
            return stale
        return [widget for widget in stale if widget is not PANEL]

    def number(self, name: str) -> int:
        """A number from the query, or 0, which is no row's id."""
        return whole_number(self.query.get(name, "")) or 0

    @property
    def opened(self) -> str:
        name = self.query.get("open", "")
        return name if name in self.panels else ""

    @property
    def tab(self) -> str:
        return self.tabs.get(self.opened, "")

    @cached_property
    def panel(self) -> PanelData | None:
        data = self.panels[self.opened](self) if self.opened else None
        if data is None:
            return None
        # Its id names what is open, so that typing in one panel never turns up in the next.
        names = ("open", "key", "id", "kind", "step", "rank", "edit")
        subject = [self.query.get(name, "") for name in names]
        identity = sha256(repr(subject).encode()).hexdigest()[:8]
        return {"template": f"play/panels/{self.opened}.html", "identity": identity, **data}

    @property
    def pinned_entries(self) -> set[int]:
        return set()

    @cached_property
    def log(self) -> live_log.LiveLog:
        if self.since is None:
            return live_log.whole_log(self, self.own_sheet, self.pinned_entries)
        also: set[int] = set()
        if self.own_sheet and self.changes.touch_any(BUTTONS_FOLLOW):
            also = live_log.latest_cards(self.member) | self.pinned_entries
        also |= live_log.reworded(self)
        return live_log.news(self, self.own_sheet, also)

    @cached_property
    def stocked(self) -> bool:
        return self.campaign.shelf.is_stocked()

    @cached_property
    def own_characters(self) -> list[Character]:
        return played_by(self.member)

    @property
    def tracks(self) -> list[Track]:
        """Every open track that belongs on this screen."""
        raise NotImplementedError

    @property
    def track_list(self) -> track_list.TrackList:
        if self._sends_single_tracks:
            return track_list.changed(self.changes, self.tracks)
        return track_list.arrange(self.campaign, self.tracks, self.query.get("tracks", ""))

    @property
    def _sends_single_tracks(self) -> bool:
        # A frame that is sent again may hold the list, and needs all of it.
        is_catching_up = self.since is not None and not self.sends_frames
        return is_catching_up and not track_list.is_rearranged(self.changes)

    @property
    def clocks(self) -> list[Clock]:
        return list(self.campaign.clocks.filter(scene=None))

    @cached_property
    def ledger(self) -> Ledger | None:
        return ledger_of(self.campaign)

    @property
    def questions(self) -> list[Roll]:
        """Missed aid, whose tick the reader's characters may share."""
        if len(everyone(self.campaign)) < 2 or not self.campaign.failure_track:
            return []
        asking = Roll.objects.filter(asks_aided=True, move__aided__in=self.own_characters)
        # There is seldom one, and the joins would take longer to write than the rest of the query.
        return list(asking.prefetch_related("character", "move__aided"))
