from collections.abc import Callable
from functools import partial

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import member_or_404, playing, taking_part
from campaigns.answering import Then, action_view, refusal_page
from campaigns.characters.crew import last_played
from campaigns.forms import cleaned
from campaigns.play.launch import steps
from campaigns.play.launch.forms import LocalForm, VowForm
from campaigns.world import words
from campaigns.world.actions.sectors import chart_sector, chart_starting_sector
from campaigns.world.forms import NewSectorForm
from campaigns.write_path.act import Act, perform
from forge.rules.launch import ChartSector, MakeCharacters, MeetConnection, SomeStep, SwearFirstVow
from forge.rules.refusal import Refusal


@require_POST
def surprise(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """It needs no token: sent twice, it finds nothing left to do."""
    member = member_or_404(request, campaign_id)
    launch = member.campaign.game.launch
    if not launch.steps:
        raise Http404
    start = reverse("launch:start", args=[campaign_id])
    try:
        with transaction.atomic():
            for step in launch.steps:
                for action in steps.left_to_chance(step):
                    perform(campaign_id, member.user, partial(_take, action))
    except Refusal as refusal:
        return refusal_page(request, refusal, back=start)
    return redirect(start)


def _take(action: Callable[[Act], None], act: Act) -> None:
    taking_part(act.member)
    if not act.campaign.shelf.is_stocked():
        raise Refusal(_("The rulebook is not installed, so there are no oracles to ask."))
    action(act)


def _step_or_404(act: Act, kind: type[SomeStep]) -> SomeStep:
    if step := act.campaign.game.launch.step(kind):
        return step
    raise Http404


@action_view(allow=playing)
def character(request: HttpRequest, act: Act) -> Then:
    _step_or_404(act, MakeCharacters)
    steps.find_a_character(act)
    return Then(look_at="step-characters")


@action_view()
def sector(request: HttpRequest, act: Act) -> Then:
    _step_or_404(act, ChartSector)
    world = act.campaign.game.world
    data = cleaned(NewSectorForm(world, request.POST))
    if act.campaign.sectors.exists():
        raise Refusal(
            _("This campaign already has its starting %(sector)s.") % words.map_words(world)
        )
    if act.campaign.shelf.is_stocked():
        chart_starting_sector(act, **data)
        steps.find_an_incident(act)
    else:
        chart_sector(act, **data)
    return Then(look_at="step-sector")


@action_view()
def connection(request: HttpRequest, act: Act) -> Then:
    steps.meet_a_local(act, _step_or_404(act, MeetConnection), **cleaned(LocalForm(request.POST)))
    return Then(look_at="step-connection")


@action_view()
def vow(request: HttpRequest, act: Act) -> Then:
    step = _step_or_404(act, SwearFirstVow)
    steps.swear_first_vow(act, step, **cleaned(VowForm(step, request.POST)))
    return Then(go_to=f"{(last_played(act.member) or act.campaign).get_absolute_url()}#story")
