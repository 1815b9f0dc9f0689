from typing import Any

from django.utils.translation import gettext as _

from campaigns.tracks.models import Clock, Track
from campaigns.write_path.act import Act
from campaigns.write_path.events import announce
from campaigns.write_path.renaming import keeping_links
from forge.rules import tracks
from forge.rules.abilities.clauses import Event
from forge.rules.refusal import Refusal
from forge.rules.tracks import Rank

TENSION_SEGMENTS = 4


def begin_track(act: Act, *, kind: str, name: str, rank: int, **details: Any) -> Track:
    track = act.create(Track(campaign=act.campaign, kind=kind, name=name, rank=rank, **details))
    if kind == Track.Kind.SCENE:
        act.create(Clock(campaign=act.campaign, name=name, segments=TENSION_SEGMENTS, scene=track))
    announce(act, Event.TRACK_BEGUN_OR_CLOSED, track)
    return track


def mark_progress(act: Act, track: Track, times: int = 1, *, milestone: bool = True) -> None:
    """A negative number of times clears that much. What an ability marks is no milestone."""
    mark_ticks(act, track, Rank(track.rank).ticks * times)
    if milestone and times > 0 and track.kind == Track.Kind.VOW:
        announce(act, Event.MILESTONE, track)


def mark_ticks(act: Act, track: Track, more: int) -> None:
    require_open(act, track)
    before, after = track.ticks, tracks.add_ticks(track.ticks, more)
    act.change(track, ticks=after)
    words = {"name": track.name, "before": before, "after": after}
    if after == before:
        act.tell(_("“%(name)s” stays at %(after)d ticks.") % words)
    elif after > before:
        act.tell(_("Marked progress on “%(name)s”: %(before)d → %(after)d ticks.") % words)
    else:
        act.tell(_("Cleared progress on “%(name)s”: %(before)d → %(after)d ticks.") % words)
    for _box in range(tracks.full_boxes(after) - tracks.full_boxes(before)):
        if track.kind == Track.Kind.VOW:
            announce(act, Event.BOX_FILLED, track)


def edit_track(act: Act, track: Track, edits: dict[str, Any]) -> None:
    if not edits:
        return
    act.change(track, **keeping_links(track, edits))
    if track.kind == Track.Kind.SCENE:
        act.change(track.clock, name=track.name)
    words = {"name": track.name, "rank": track.get_rank_display().lower()}
    if "rank" in edits:
        act.tell(_("“%(name)s” is now %(rank)s.") % words)
    if set(edits) - {"rank"}:
        act.tell(_("Edited “%(name)s”.") % words)


def set_status(act: Act, track: Track, status: str) -> None:
    if status == track.status:
        return
    act.change(track, status=status)
    sentences: dict[str, str] = {
        Track.Status.OPEN: _("Reopened “%s”."),
        Track.Status.FINISHED: _("Finished “%s”."),
        Track.Status.FORSAKEN: _("Gave up “%s”.")
        if track.kind == Track.Kind.VOW
        else _("Lost “%s”."),
    }
    act.tell(sentences[status] % track.name)
    if status == Track.Status.FORSAKEN:
        announce(act, Event.FORSAKEN, track)
    if status != Track.Status.OPEN:
        announce(act, Event.TRACK_BEGUN_OR_CLOSED, track)


def require_open(act: Act, track: Track) -> None:
    if not track.is_open:
        raise Refusal(_("“%s” is closed. Reopen it first.") % track.name)


def start_clock(act: Act, *, name: str, segments: int) -> Clock:
    act.tell(_("Started a clock of %(n)d segments: “%(name)s”.") % {"n": segments, "name": name})
    return act.create(Clock(campaign=act.campaign, name=name, segments=segments))


def advance_clock(act: Act, clock: Clock, by: int) -> None:
    act.change(clock, filled=max(0, min(clock.segments, clock.filled + by)))
    act.tell(
        _("The clock “%(name)s” is at %(filled)d of %(segments)d.")
        % {"name": clock.name, "filled": clock.filled, "segments": clock.segments}
    )


def remove_clock(act: Act, clock: Clock) -> None:
    if clock.scene_id:
        raise Refusal(_("A tension clock ends with its scene challenge."))
    act.delete(clock)
    act.tell(_("Removed the clock “%s”.") % clock.name)
