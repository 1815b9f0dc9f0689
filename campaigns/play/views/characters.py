from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaigns.access import Forbidden, member_or_404, playing
from campaigns.answering import refusal_page
from campaigns.characters.models import Character
from campaigns.models import Member
from campaigns.play import creation
from campaigns.play.forms import NewCharacterForm
from campaigns.write_path.act import SYSTEM_DICE, Act, AlreadyDone, perform
from campaigns.write_path.tokens import new_token, token_of
from forge.rules.characters import STANDARD_ARRAY, Stat
from forge.rules.refusal import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new_character(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    try:
        playing(member)
    except Forbidden as refusal:
        return refusal_page(request, refusal, back=member.campaign.get_absolute_url())

    suggestions = creation.Suggestions(member.campaign, SYSTEM_DICE)
    new_form = partial(NewCharacterForm, member.campaign.game.creation, suggestions.assets)
    so_far = {**dict(zip(map(str, Stat), STANDARD_ARRAY, strict=True)), **request.POST.dict()}
    form = new_form(initial=so_far)
    try:
        if suggest := suggestions.steps.get(request.POST.get("suggest", "")):
            form = new_form(initial=so_far | suggest(so_far))
            for roll in suggestions.cursed_rolls:
                if roll.twin:
                    messages.info(request, f"{roll} ({roll.twin}).")
        elif "quick" in request.POST:
            return redirect(_begin(request, member, suggestions.everything()))
        elif request.method == "POST" and "suggest" not in request.POST:
            form = new_form(request.POST)
            if form.is_valid():
                return redirect(_begin(request, member, form.cleaned_data))
    except AlreadyDone as done:
        return redirect("play:sheet", campaign_id, done.entry.character_id)
    except Refusal as refusal:
        messages.error(request, str(refusal))

    context = {
        "member": member,
        "campaign": member.campaign,
        "form": form,
        "token": new_token(),
        "needs_a_ship": creation.needs_a_ship(member.campaign),
    }
    return render(request, "play/new_character.html", context, status=400 if form.errors else 200)


def _begin(request: HttpRequest, member: Member, choices: creation.Choices) -> Character:
    def begin(act: Act) -> Character:
        playing(act.member)
        return creation.begin_character(act, choices)

    return perform(member.campaign_id, member.user, begin, token=token_of(request))
