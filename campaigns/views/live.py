from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.answering import Then, action_view
from campaigns.forms import cleaned
from campaigns.push import presence
from campaigns.push.listeners import SignIn
from campaigns.push.watcher import watcher
from campaigns.refresh_path.screens import revision_held, screen_at, who_is_here
from campaigns.write_path import undo as undoing
from campaigns.write_path.act import Act
from forge.hosting.front import sockets
from forge.htmx import htmx


@require_safe
@never_cache
def poll(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    if sockets.is_handshake(request):
        session_key = request.session.session_key or ""
        sign_in = SignIn(campaign_id, member.pk, session_key, member.user.password)
        sockets.accept(request, partial(watcher.messages, sign_in))
        return HttpResponse(status=204)
    presence.check_in(member)
    since = revision_held(request)
    same_company = request.headers.get("Forge-Present") == who_is_here(member)
    if since == member.campaign.revision and same_company:
        return HttpResponse(status=204)
    screen = screen_at(htmx(request).current_url or "", request, member)
    return screen.refresh(since) if screen else HttpResponse(status=204)


class UndoForm(forms.Form):
    revision = forms.IntegerField(required=False)


@action_view()
def undo(request: HttpRequest, act: Act) -> Then:
    undoing.undo(act, expected=cleaned(UndoForm(request.POST))["revision"])
    return Then(notice=act.entry.text)
