from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.characters.actions import stakes
from campaigns.characters.actions.fights import leaving_the_fight
from campaigns.characters.crew import own_character, own_track
from campaigns.forms import cleaned, step_of, switch_of
from campaigns.tracks import actions
from campaigns.tracks.forms import NewTrackForm, StatusForm, TrackForm
from campaigns.write_path.act import Act


@action_view()
def begin(request: HttpRequest, act: Act, character_id: int | None = None) -> Then:
    character = None if character_id is None else own_character(act, character_id)
    details = cleaned(NewTrackForm(act.campaign.game, request.POST))
    track = stakes.take_on_track(act, character, **details)
    return Then(look_at=f"track-{track.pk}", query={})


@action_view()
def mark_progress(request: HttpRequest, act: Act, track_id: int) -> None:
    actions.mark_progress(act, own_track(act, track_id), step_of(request.POST))


@action_view()
def mark_ticks(request: HttpRequest, act: Act, track_id: int) -> None:
    actions.mark_ticks(act, own_track(act, track_id), step_of(request.POST))


@action_view()
def edit(request: HttpRequest, act: Act, track_id: int) -> None:
    track = own_track(act, track_id)
    actions.edit_track(act, track, TrackForm(track, request.POST).edits())


@action_view()
def set_status(request: HttpRequest, act: Act, track_id: int) -> None:
    track = own_track(act, track_id)
    with leaving_the_fight(act, track):
        actions.set_status(act, track, cleaned(StatusForm(request.POST))["status"])


@action_view()
def share(request: HttpRequest, act: Act, track_id: int) -> None:
    change = stakes.share_track if switch_of(request.POST) else stakes.unshare_track
    track = own_track(act, track_id)
    with leaving_the_fight(act, track):
        change(act, track)


@action_view()
def set_stake(request: HttpRequest, act: Act, character_id: int, track_id: int) -> None:
    character = own_character(act, character_id)
    track = get_object_or_404(act.campaign.tracks, pk=track_id)
    stakes.set_stake(act, character, track, on=switch_of(request.POST))
