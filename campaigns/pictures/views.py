from django.conf import settings
from django.db.models.functions import Length
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import member_or_404, taking_part
from campaigns.answering import Then, action_view, status_of
from campaigns.forms import Invalid
from campaigns.pictures import actions, places, serving
from campaigns.pictures.access import may_see, sent_by
from campaigns.pictures.receiving import receive
from campaigns.write_path.act import Act
from campaigns.write_path.tokens import new_token
from forge.rules.refusal import Refusal


@require_safe
def shown(request: HttpRequest, campaign_id: int, picture: str) -> HttpResponse:
    if not may_see(member_or_404(request, campaign_id), picture):
        raise Http404
    return serving.send(request, campaign_id, picture)


@require_POST
def upload(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """For a script, which then writes the picture's name into a form."""
    member = member_or_404(request, campaign_id)
    try:
        taking_part(member)
        if not (files := request.FILES.getlist("picture")):
            raise Invalid(_("Choose a picture first."))
        return JsonResponse({"name": receive(member, files[0])})
    except Refusal as refusal:
        plain = "text/plain; charset=utf-8"
        return HttpResponse(str(refusal), content_type=plain, status=status_of(refusal))


@require_safe
@never_cache
def listed(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    in_use, own = places.all_shown(campaign_id, member), sent_by(member)
    sizes = dict(member.campaign.pictures.order_by("-pk").values_list("name", Length("data")))
    context = {
        "member": member,
        "campaign": member.campaign,
        "token": new_token(),
        "next": request.path,
        "in_use": [(name, size) for name, size in sizes.items() if name in in_use],
        "unused": [(name, sizes[name]) for name in sorted(sizes.keys() & own - in_use)],
        "used": sum(sizes.values()),
        "room": settings.PICTURES_A_CAMPAIGN,
    }
    return render(request, "pictures/list.html", context)


@action_view()
def erase_unused(request: HttpRequest, act: Act) -> Then:
    count = actions.erase_unused(act.campaign.pk, None if act.member.is_owner else act.user)
    return Then(notice=ngettext("Erased %d picture.", "Erased %d pictures.", count) % count)
