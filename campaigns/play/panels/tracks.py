from typing import Any

from campaigns.characters.crew import allies_on, runs
from campaigns.delving import panels as delving
from campaigns.moves.forms import odds_choices
from campaigns.play.story.screen import StoryScreen
from campaigns.tracks.forms import ClockForm, NewTrackForm, TrackForm
from campaigns.tracks.models import Track
from campaigns.world.sites import site_at
from forge.library.models import Move

CLOSED_TRACKS_SHOWN = 100


def track(screen: StoryScreen) -> dict[str, Any] | None:
    opened = (
        screen.campaign.tracks.filter(pk=screen.number("id")).prefetch_related("stakes").first()
    )
    if opened is None:
        return None
    return {
        "track": opened,
        "form": TrackForm(opened),
        "runs": runs(screen.member, opened),
        "allies": allies_on(opened),
        "forsaking": _forsaking(screen, opened),
        "site": opened.kind == Track.Kind.SITE
        and delving.site(screen.member, opened, screen.number("rolled")),
        "threat": opened.kind == Track.Kind.VOW and delving.threat(opened),
    }


def _forsaking(screen: StoryScreen, opened: Track) -> Move | None:
    """The move that gives this track up, and offers what that costs."""
    sheet = screen.own_sheet
    if sheet and opened.rules.given_up_by and opened in sheet.tracks:
        return screen.campaign.shelf.move(opened.rules.given_up_by)
    return None


def new_track(screen: StoryScreen) -> dict[str, Any]:
    initial = {"kind": screen.query.get("kind")}
    form = NewTrackForm(screen.campaign.game, initial=initial, auto_id="new-track-%s")
    if screen.own_sheet is None:
        del form.fields["shared"]
    closed = screen.campaign.tracks.exclude(status=Track.Status.OPEN).order_by("-pk")
    discover = screen.member.takes_part and delving.move_that_discovers(screen.campaign)
    return {"form": form, "closed": closed[:CLOSED_TRACKS_SHOWN], "discover": discover}


def new_site(screen: StoryScreen) -> dict[str, Any] | None:
    """With `id`, it is made of that place in the world."""
    move = screen.member.takes_part and delving.move_that_discovers(screen.campaign)
    if not move:
        return None
    # Every player would see the site, so a hidden place can't become one.
    place = screen.campaign.subjects.filter(pk=screen.number("id"), hidden=False).first()
    discovery = delving.discovery(screen.member, place)
    if screen.own_sheet is None:
        for form in filter(None, (discovery["form"], discovery["ready"])):
            del form.fields["shared"]
    return {"move": move, "discovery": discovery, "place": place, "known": place and site_at(place)}


def new_clock(screen: StoryScreen) -> dict[str, Any] | None:
    return {"form": ClockForm(auto_id="new-clock-%s")} if screen.member.takes_part else None


def clock(screen: StoryScreen) -> dict[str, Any] | None:
    opened = screen.campaign.clocks.filter(pk=screen.number("id")).first()
    return {"clock": opened, "odds": odds_choices()} if opened else None


PANELS = {
    "track": track,
    "new_track": new_track,
    "new_site": new_site,
    "clock": clock,
    "new_clock": new_clock,
}
