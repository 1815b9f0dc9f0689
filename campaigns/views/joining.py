from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from campaigns.access import signed_in
from campaigns.actions import members
from campaigns.answering import refusal_page
from campaigns.models import Invitation
from campaigns.write_path.act import perform
from forge.accounts.forms import SignUpForm
from forge.rules.refusal import Refusal


@login_not_required
@never_cache
@sensitive_post_parameters("password")
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    """An invitation is also leave to make an account, on a site that is otherwise closed."""
    invitation = Invitation.objects.open().select_related("campaign").filter(code=code).first()
    if invitation is None:
        return render(request, "campaigns/invitation_gone.html", status=404)
    campaign = invitation.campaign
    if campaign.members.filter(user=request.user.pk or 0).exists():
        return redirect("play:play", campaign.pk)

    signing_up = request.method == "POST" and not request.user.is_authenticated
    form = SignUpForm(request.POST if signing_up else None)
    if signing_up and (user := form.save_if_valid() or form.already_made(request)):
        login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])
    if request.method == "POST" and request.user.is_authenticated:
        try:
            perform(campaign.pk, signed_in(request), lambda act: members.join(act, code))
        except Refusal as refusal:
            return refusal_page(request, refusal, back="/")
        return redirect("play:play", campaign.pk)

    context = {"invitation": invitation, "form": form}
    return render(request, "campaigns/join.html", context, status=400 if form.errors else 200)
