import re
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaigns.characters.models import Character, Stake
from campaigns.moves.actions.failure import correct_by_hand
from campaigns.tracks.models import RANKS, Clock, Track
from campaigns.transfer.drafts import Draft
from campaigns.transfer.stargazer import schema
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act

NO_ODDS = ("", "No Roll")
FAILURE = {"fail", "fails", "failure", "failures"}
FILLERS = {"mark", "learn", "learning", "from", "your", "my", "our", "the", "track", "tracker", "s"}
# Stargazer's tracks have no kind, but players tend to name it.
KINDS = {
    Track.Kind.EXPEDITION: {"expedition", "journey", "voyage", "delve"},
    Track.Kind.FIGHT: {"fight", "combat", "battle", "objective"},
}


def begin_all(draft: Draft, source: schema.Campaign, crew: list[Character], report: Report) -> None:
    for character, sheet in zip(crew, source.characters, strict=True):
        for vow in sheet.vows:
            draft.quietly(partial(_swear, vow, character, report))
    for track in source.progress_tracks:
        draft.quietly(partial(_begin_by_name, track, crew, report))
    for clock in [*source.clocks, *(c for sheet in source.characters for c in sheet.clocks)]:
        draft.quietly(partial(_start_clock, clock=clock, report=report))


def _swear(vow: schema.Track, character: Character, report: Report, act: Act) -> None:
    if not (vow.is_blank or _is_failure_track(act, vow, [character], report)):
        begin(act, vow, [character], report, kind=Track.Kind.VOW)


def _begin_by_name(track: schema.Track, crew: list[Character], report: Report, act: Act) -> None:
    if not (track.is_blank or _is_failure_track(act, track, crew, report)):
        kind = next((kind for kind, words in KINDS.items() if words & _words(track.name)), None)
        begun = begin(act, track, crew, report, kind=kind or Track.Kind.PLAIN)
        if not kind:
            report.note(_("“%s” doesn’t say what it is for, so it is a plain track.") % begun)


def begin_for(
    act: Act, name: str, role: str, person: schema.CardHead, crew: list[Character], report: Report
) -> Track | None:
    """Returns the person's connection. A track that was used for something else is kept too."""
    track = person.track
    if person.connection is not False:
        # A connection goes by the person's name.
        notes = [track.name if track.name != name else "", track.notes]
        track = replace(track, name=name, notes="\n\n".join(filter(None, notes)))
        details = {"role": report.fit(role, 100), "bonded": person.bond}
        return begin(act, track, crew, report, kind=Track.Kind.CONNECTION, **details)
    if not track.is_blank:
        track = replace(track, name=track.name or name)
        begin(act, track, crew, report, kind=Track.Kind.PLAIN)
        report.note(_("%s isn’t a connection, so their track is a plain one.") % name)
    elif track.difficulty != schema.Track().difficulty:
        report.left_out(_("the ranks of unused tracks"), f"{name}: {RANKS[track.difficulty]}")
    return None


def begin(
    act: Act, source: schema.Track, crew: list[Character], report: Report, **details: Any
) -> Track:
    track = Track(
        campaign=act.campaign,
        name=report.fit(source.name, 200, otherwise=_("Unnamed")),
        rank=source.difficulty,
        ticks=sum(source.boxes),
        notes=source.notes,
        status=Track.Status.FINISHED if source.complete else Track.Status.OPEN,
        shared=len(crew) != 1,
        **details,
    )
    act.create(track)
    for character in crew:
        act.create(Stake(character=character, track=track))
    _report_clocks(source, report)
    return track


def _is_failure_track(act: Act, track: schema.Track, crew: list[Character], report: Report) -> bool:
    """If it is, it is marked there. A name like "Avenge my failure" says too much to be one."""
    words = _words(track.name)
    for character in crew:
        theirs = _words(f"{character.name} {character.callsign}")
        if words & FAILURE and not words - FAILURE - FILLERS - theirs:
            if track.complete or character.failure_ticks:
                continue
            correct_by_hand(act, character, sum(track.boxes))
            if track.notes:
                act.change(character, notes=f"{character.notes}\n\n{track.notes}".strip())
            report.note(
                _("The track “%(track)s” is now %(name)s’s failure track, at %(ticks)d ticks.")
                % {"track": track.name, "name": character.name, "ticks": character.failure_ticks}
            )
            if track.difficulty != schema.Track().difficulty:
                report.left_out(_("the rank of a failure track"), str(RANKS[track.difficulty]))
            _report_clocks(track, report)
            return True
    return False


def _report_clocks(track: schema.Track, report: Report) -> None:
    if track.clocks:
        report.left_out(_("tracks’ links to clocks"), track.name)


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.lower()))


def _start_clock(act: Act, clock: schema.Clock, report: Report) -> None:
    if not (clock.name or clock.filled):
        return
    name = report.fit(clock.name, 200, otherwise=_("Unnamed"))
    had = max(Clock.SIZES[0], clock.filled) if clock.segments is None else clock.segments
    segments = next((size for size in Clock.SIZES if size >= had), Clock.SIZES[-1])
    # What matters about a clock is how much of it is left, if that is known.
    left = (segments if clock.segments is None else had) - clock.filled
    filled = max(0, segments - max(0, left))
    act.create(Clock(campaign=act.campaign, name=name, segments=segments, filled=filled))
    words = {"name": name, "had": had, "has": segments}
    if clock.segments is None:
        report.note(_("The clock “%(name)s” had no size, and now has %(has)d segments.") % words)
    elif segments != had:
        report.note(_("The clock “%(name)s” had %(had)d segments, and now has %(has)d.") % words)
    if clock.advance not in NO_ODDS:
        report.left_out(_("clocks’ odds of advancing"), f"{name}: {clock.advance}")
