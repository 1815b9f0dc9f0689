from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import member_or_404, signed_in
from campaigns.actions.founding import found_campaign
from campaigns.characters.crew import last_played
from campaigns.play import creation
from campaigns.play.forms import NewCampaignForm
from campaigns.write_path.act import SYSTEM_DICE, AlreadyDone, perform
from campaigns.write_path.tokens import new_token, token_of
from forge.library.shelf import Shelf


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = NewCampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            campaign = found_campaign(user, form.cleaned_data["name"], token=token_of(request))
        except AlreadyDone as done:
            campaign = done.entry.campaign
        return redirect("play:play", campaign.pk)
    memberships = user.memberships.select_related("campaign").prefetch_related(
        "campaign__characters"
    )
    context = {
        "form": form,
        "token": new_token(),
        "memberships": memberships.order_by("campaign__archived", "-last_seen", "-pk"),
        "stocked": Shelf().is_stocked(),
    }
    return render(request, "play/home.html", context, status=400 if form.errors else 200)


@require_POST
def quick_start(request: HttpRequest) -> HttpResponse:
    """A new campaign and a random character, in one click."""
    user = signed_in(request)
    name = creation.random_campaign_name(SYSTEM_DICE) or _("A new campaign")
    try:
        with transaction.atomic():
            campaign = found_campaign(user, name, token=token_of(request))
            return redirect(perform(campaign.pk, user, creation.quick_start))
    except AlreadyDone as done:
        return redirect("play:play", done.entry.campaign_id)


@require_safe
def play(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """To the sheet that the member last played, or the nearest thing that they have to one."""
    member = member_or_404(request, campaign_id)
    if character := last_played(member):
        return redirect(character)
    makes_one = member.plays and member.takes_part
    return redirect("play:new-character" if makes_one else "play:campaign", campaign_id)
