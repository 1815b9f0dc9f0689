from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404, owning, taking_part
from campaigns.answering import Then, action_view
from campaigns.play.house_rules import HouseRulesForm, change_house_rules
from campaigns.views.members import ROLES, InvitationForm
from campaigns.write_path.act import Act
from campaigns.write_path.tokens import new_token
from forge.web.links import shareable, works_only_here


@require_safe
@never_cache
def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    invitations = member.campaign.invitations.open() if member.is_owner else ()
    context = {
        "member": member,
        "campaign": member.campaign,
        "token": new_token(),
        "next": request.path,
        "house_rules": HouseRulesForm(member.campaign),
        "invitation_form": InvitationForm(),
        "invitations": [(one, shareable(request, one.get_absolute_url())) for one in invitations],
        "only_here": works_only_here(shareable(request, "/")),
        "roles": ROLES,
    }
    return render(request, "play/settings.html", context)


@action_view(allow=owning)
def house_rules(request: HttpRequest, act: Act) -> Then:
    taking_part(act.member)
    change_house_rules(act, HouseRulesForm(act.campaign, request.POST).edits())
    return Then(notice=_("Saved."))
