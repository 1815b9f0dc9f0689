from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.characters.crew import everyone
from campaigns.models import Campaign
from campaigns.moves.models import Roll

ROLLS_A_PAGE = 50


@require_safe
def history(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    characters = everyone(member.campaign)
    chosen = next((c for c in characters if str(c.pk) == request.GET.get("character")), None)
    rolls = _rolls_in(member.campaign).order_by("-pk")
    if chosen:
        rolls = rolls.filter(character=chosen)
    context = {
        "member": member,
        "campaign": member.campaign,
        "characters": characters,
        "chosen": chosen,
        "page": Paginator(rolls, ROLLS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "moves/history.html", context)


@require_safe
def roll(request: HttpRequest, campaign_id: int, roll_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    rolled = get_object_or_404(_rolls_in(member.campaign), pk=roll_id)
    context = {"member": member, "campaign": member.campaign, "roll": rolled}
    return render(request, "moves/roll.html", context)


def _rolls_in(campaign: Campaign) -> QuerySet[Roll]:
    rolls = Roll.objects.filter(character__campaign=campaign).for_display()
    return rolls.select_related("entry", "character").defer("entry__changes", "entry__relied_on")
