"""Pictures that come with any of a campaign's forms, so that no view has to know of them.

A file called `picture-in-text` is added to the end of the field `text`, with the alt text in
`alt-in-text`. One called `picture-as-portrait` puts its name in the field `portrait`.
"""

from collections.abc import Callable
from typing import IO, Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaigns.access import member_or_404, taking_part
from campaigns.answering import refuse
from campaigns.forms import Invalid
from campaigns.models import Member
from campaigns.pictures import places
from campaigns.pictures.access import sent_by
from campaigns.pictures.actions import store
from campaigns.pictures.names import as_markdown, names_in
from campaigns.pictures.reading import prepare
from forge.rules.refusal import Refusal

IN_PROSE, AS_NAME = "picture-in-", "picture-as-"


def receive(member: Member, file: IO[bytes]) -> str:
    """It is decoded before the campaign is locked, so that nobody waits for that."""
    taking_part(member)
    return store(member.campaign_id, prepare(file), member.user)


class PictureMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if request.method != "POST" or "campaign_id" not in kwargs:
            return None
        files = [key for key in request.FILES if key.startswith((IN_PROSE, AS_NAME))]
        if not (files or _named(request)):
            return None
        member = member_or_404(request, kwargs["campaign_id"])
        try:
            _require_seen(member, _named(request))
            for key in files:
                _attach(request, key, receive(member, request.FILES.getlist(key)[0]))
        except Refusal as refusal:
            return refuse(request, member.campaign_id, refusal)
        return None


def _named(request: HttpRequest) -> set[str]:
    sent = (texts for key, texts in request.POST.lists() if not key.startswith("initial-"))
    return {name for texts in sent for text in texts for name in names_in(text)}


def _require_seen(member: Member, names: set[str]) -> None:
    """Otherwise writing a hidden picture's name in a note of one's own would reveal it."""
    others = names - sent_by(member)
    if others and others - places.all_shown(member.campaign_id, member):
        raise Invalid(
            _(
                "This names a picture that isn’t in this campaign, or isn’t yours to see. Take it "
                "out, or add the picture itself."
            )
        )


def _attach(request: HttpRequest, key: str, name: str) -> None:
    data = request.POST.copy()
    if key.startswith(AS_NAME):
        data[key.removeprefix(AS_NAME)] = name
    else:
        field = key.removeprefix(IN_PROSE)
        picture = as_markdown(name, data.get(f"alt-in-{field}") or _("A picture"))
        data[field] = f"{data.get(field, '').rstrip()}\n\n{picture}"
    request.POST = data  # type: ignore[assignment]
