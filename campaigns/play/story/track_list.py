"""The open tracks on a screen. Of many, those in play are drawn and the rest are folded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.characters.models import Character, Stake
from campaigns.models import Campaign
from campaigns.tracks.models import Clock, Track
from campaigns.write_path.changes import Changes, is_whole_row, label

TRACKS_SHOWN = 10
# How far back in the log "lately" goes, and how many of its entries about tracks are read.
ENTRIES_SEARCHED = 1000
ENTRIES_READ = 40
FOLD_NAMES = {
    Track.Kind.FIGHT: _("More objectives"),
    Track.Kind.SCENE: _("More scene challenges"),
    Track.Kind.SITE: _("More sites"),
    Track.Kind.EXPEDITION: _("More expeditions"),
    Track.Kind.VOW: _("More vows"),
    Track.Kind.PLAIN: _("More tracks"),
    Track.Kind.CONNECTION: _("More connections"),
}
MOST_PRESSING_FIRST = tuple(FOLD_NAMES)
UNDER_WAY = {Track.Kind.FIGHT, Track.Kind.SCENE, Track.Kind.SITE, Track.Kind.EXPEDITION}
# These decide whether a track is listed, and where.
PLACING = {"status", "shared", "kind"}


@dataclass(frozen=True)
class Fold:
    kind: Track.Kind
    # With those that are shown above, so that it stays true when one more comes into play.
    total: int
    # Empty unless it is open.
    tracks: list[Track]
    # The game's own heading, if it has one.
    more: str = ""

    @property
    def name(self) -> str:
        return str(_(self.more) if self.more else FOLD_NAMES[self.kind])


@dataclass(frozen=True)
class TrackList:
    shown: list[Track]
    folds: Sequence[Fold] = ()
    # Whether it holds only the tracks that changed, to be merged into the page's.
    is_news: bool = False


def arrange(campaign: Campaign, tracks: list[Track], opened: str) -> TrackList:
    shown = tracks if len(tracks) <= TRACKS_SHOWN else _most_in_play(campaign, tracks)
    ids, totals = {track.pk for track in shown}, Counter(track.kind for track in tracks)
    folds = [
        Fold(
            kind, totals[kind], rest if kind == opened else [], campaign.game.track_rules(kind).more
        )
        for kind in MOST_PRESSING_FIRST
        if (rest := [track for track in tracks if track.kind == kind and track.pk not in ids])
    ]
    return TrackList(sorted(shown, key=lambda track: (_urgency(track), track.pk)), folds)


def is_rearranged(changes: Changes) -> bool:
    """Whether more has changed than what single tracks show."""
    return (
        changes.touch(Stake)
        or changes.touch(Character, ["position"])
        or any(is_whole_row(c) or PLACING & set(c["after"] or ()) for c in changes.to(Track))
    )


def changed(changes: Changes, tracks: list[Track]) -> TrackList:
    ids, clocks = changes.ids(Track), changes.ids(Clock)
    timed = {t.pk for t in tracks if t.kind == Track.Kind.SCENE and t.clock.pk in clocks}
    return TrackList([track for track in tracks if track.pk in ids | timed], is_news=True)


def _urgency(track: Track) -> int:
    return MOST_PRESSING_FIRST.index(track.kind)


def _most_in_play(campaign: Campaign, tracks: list[Track]) -> list[Track]:
    """Those under way, then those that changed lately. The last to change is never folded."""
    lately = _lately_in_play(campaign)
    latest, *others = sorted(tracks, key=lambda t: (-lately.get(t.pk, 0), _urgency(t), -t.pk))
    others.sort(key=lambda track: track.kind not in UNDER_WAY)
    return [latest, *others][:TRACKS_SHOWN]


def _lately_in_play(campaign: Campaign) -> dict[int, int]:
    """The revision at which each track last changed, if that was lately."""
    entries = campaign.entries.filter(
        revision__gt=campaign.revision - ENTRIES_SEARCHED, changes__icontains=label(Track)
    )
    latest = list(entries.order_by("-revision").values_list("revision", "changes")[:ENTRIES_READ])
    return {
        change["id"]: revision
        for revision, changes in reversed(latest)
        for change in changes
        if change["model"] == label(Track)
    }
