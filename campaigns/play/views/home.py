from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import member_or_404, signed_in
from campaigns.actions.founding import found_campaign
from campaigns.characters.crew import last_played
from campaigns.play import creation
from campaigns.play.forms import GameForm, NewCampaignForm
from campaigns.play.games import games_on_site
from campaigns.write_path.act import SYSTEM_DICE, AlreadyDone, perform
from campaigns.write_path.tokens import new_token, token_of
from forge.accounts.models import User
from forge.library import install
from forge.rules.games import DEFAULT_GAME
from forge.rules.refusal import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    user, games = signed_in(request), games_on_site()
    form = NewCampaignForm(games, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            campaign = found_campaign(user, **form.cleaned_data, token=token_of(request))
        except AlreadyDone as done:
            campaign = done.entry.campaign
        return redirect("play:play", campaign.pk)
    memberships = user.memberships.select_related("campaign").prefetch_related(
        "campaign__characters"
    )
    asked = games.get((request.POST or request.GET).get("game", ""))
    context = {
        "form": form,
        "token": new_token(),
        "memberships": memberships.order_by("campaign__archived", "-last_seen", "-pk"),
        "stocked": games[DEFAULT_GAME.key].is_stocked,
        "games": games.values(),
        "chosen": asked.game if asked and asked.can_be_chosen else DEFAULT_GAME,
        "site_owners": User.objects.filter(is_superuser=True, is_active=True).order_by("pk"),
    }
    return render(request, "play/home.html", context, status=400 if form.errors else 200)


@require_POST
def quick_start(request: HttpRequest) -> HttpResponse:
    """A new campaign and a random character, in one click."""
    user, form = signed_in(request), GameForm(games_on_site(), request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(map(str, form.errors["game"])))
        return redirect("play:home")
    game = form.cleaned_data["game"]
    name = creation.random_campaign_name(game, SYSTEM_DICE) or _("A new campaign")
    try:
        with transaction.atomic():
            campaign = found_campaign(user, name, token=token_of(request), game=game)
            return redirect(perform(campaign.pk, user, creation.quick_start))
    except AlreadyDone as done:
        return redirect("play:play", done.entry.campaign_id)


@require_POST
def get_game(request: HttpRequest) -> HttpResponse:
    """Fetch and load whatever the site lacks for a game, and come back with it chosen."""
    if not signed_in(request).is_superuser:
        raise PermissionDenied
    wanted = games_on_site().get(request.POST.get("game", ""))
    if wanted is None:
        messages.error(request, _("Forge has no such game."))
        return redirect("play:home")
    try:
        for source in wanted.to_fetch:
            pack = install.add(source.name, report=lambda line: None)
            messages.success(request, _("Added %(pack)s.") % {"pack": pack})
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(reverse("play:home", query={"game": wanted.game.key}))


@require_safe
def play(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """To the sheet that the member last played, or the nearest thing that they have to one."""
    member = member_or_404(request, campaign_id)
    if character := last_played(member):
        return redirect(character)
    makes_one = member.plays and member.takes_part
    return redirect("play:new-character" if makes_one else "play:campaign", campaign_id)
