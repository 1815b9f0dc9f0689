from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.act import Act
from campaigns.answering import Then, action_view
from campaigns.characters.crew import own_character
from campaigns.forms import cleaned
from campaigns.journal import actions, stream
from campaigns.journal.forms import PassageForm

ENTRIES_A_PAGE = 200


@action_view()
def write(request: HttpRequest, act: Act, character_id: int | None = None) -> Then:
    character = None if character_id is None else own_character(act, character_id)
    actions.write_passage(act, character, cleaned(PassageForm(request.POST))["text"])
    return Then(look_at="log-end")


@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    entries = stream.with_cards(
        member.campaign.entries.visible_to(member).in_stream().filter(undone=False)
    )
    page = Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "member": member,
        "campaign": member.campaign,
        "page": page,
        "items": stream.items(member.campaign, page),
    }
    return render(request, "journal/log.html", context)
