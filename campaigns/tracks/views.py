"""Clocks. A progress track's views are with the characters, who decide whose it is."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.forms import cleaned, step_of
from campaigns.tracks import actions
from campaigns.tracks.forms import ClockForm
from campaigns.write_path.act import Act


@action_view()
def start_clock(request: HttpRequest, act: Act) -> Then:
    actions.start_clock(act, **cleaned(ClockForm(request.POST)))
    return Then(look_at="clocks", query={})


@action_view()
def advance_clock(request: HttpRequest, act: Act, clock_id: int) -> None:
    clock = get_object_or_404(act.campaign.clocks, pk=clock_id)
    actions.advance_clock(act, clock, step_of(request.POST))


@action_view()
def remove_clock(request: HttpRequest, act: Act, clock_id: int) -> Then:
    actions.remove_clock(act, get_object_or_404(act.campaign.clocks, pk=clock_id))
    return Then(query={})
