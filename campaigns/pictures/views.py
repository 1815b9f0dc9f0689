from django.conf import settings
from django.db.models.functions import Length
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.pictures import places, serving
from campaigns.pictures.access import may_see


@require_safe
def shown(request: HttpRequest, campaign_id: int, picture: str) -> HttpResponse:
    if not may_see(member_or_404(request, campaign_id), picture):
        raise Http404
    return serving.send(request, campaign_id, picture)


@require_safe
def listed(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    seen = places.all_shown(campaign_id, member)
    own = set(
        member.campaign.pictures.filter(uploads__user=member.user_id).values_list("name", flat=True)
    )
    sizes = member.campaign.pictures.order_by("-pk").values_list("name", Length("data"))
    context = {
        "member": member,
        "campaign": member.campaign,
        "rows": [
            {"name": name, "size": size, "is_shown": name in seen, "is_own": name in own}
            for name, size in sizes
            if name in seen or name in own
        ],
        "used": sum(size for _name, size in sizes),
        "room": settings.PICTURES_A_CAMPAIGN,
    }
    return render(request, "pictures/list.html", context)
