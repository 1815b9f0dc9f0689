from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.characters.crew import everyone
from campaigns.journal import learning, odds
from campaigns.journal.luck import luck_of
from campaigns.moves.models import Roll
from campaigns.vocabulary import VOCABULARIES


@login_not_required
@require_safe
def public_odds(request: HttpRequest) -> HttpResponse:
    return _odds_page(request, base="base.html", words=VOCABULARIES["hits"])


@require_safe
def campaign_odds(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    campaign = member.campaign
    return _odds_page(
        request, base="campaigns/base.html", words=campaign.words, campaign=campaign, member=member
    )


@require_safe
def luck(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    campaign, asked = member.campaign, request.GET.get("character")
    characters = [c for c in everyone(campaign) if not asked or str(c.pk) == asked]
    if asked and not characters:
        raise Http404
    rolls = Roll.objects.filter(entry__in=campaign.entries.visible_to(member))
    context = {
        "member": member,
        "campaign": campaign,
        "words": campaign.words,
        "characters": everyone(campaign),
        "chosen": characters[0] if asked else None,
        "luck": luck_of(rolls.filter(character__in=characters)),
    }
    if campaign.failure_track:
        learners = [learning.Learning(character, rolls) for character in characters]
        context |= {
            "learners": learners,
            "ticks_by_move": learning.ticks_by_move(characters, rolls),
            "experience": learning.experience_shares(learners),
        }
    return render(request, "journal/luck.html", context)


def _odds_page(request: HttpRequest, **context: Any) -> HttpResponse:
    form = odds.OddsForm(odds.DEFAULTS | request.GET.dict())
    context |= {"form": form, "progress": odds.progress_figure()}
    if form.is_valid():
        asked = form.cleaned_data
        context["action"] = odds.action_figure(asked["momentum"], asked["burn"])
        if "trial" in request.GET:
            context["trial"] = odds.trial_figure(**asked)
    return render(request, "journal/odds.html", context, status=200 if form.is_valid() else 400)
