"""Turns a function that calls an action into a view, for pages with JavaScript and without."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh, replace_url

from campaigns.access import Forbidden, member_or_404, signed_in, taking_part
from campaigns.forms import Conflict, Invalid
from campaigns.models import Campaign, Member
from campaigns.refresh_path.reuse import is_up_to_date
from campaigns.refresh_path.screens import Screen, revision_held, screen_at
from campaigns.write_path.act import Act, AlreadyDone, perform
from campaigns.write_path.tokens import token_of
from forge.htmx import htmx
from forge.rules.refusal import Refusal


@dataclass(frozen=True)
class Then:
    """What the player should see after their action, beyond the refreshed widgets."""

    look_at: str = ""  # an element's id
    query: Mapping[str, object] | None = None  # the same screen, opened differently
    go_to: str = ""  # another page
    notice: str = ""

    def stored(self) -> dict[str, Any]:
        """As JSON, for the entry, so that a repeat of the request is answered in the same way."""
        words = {name: str(getattr(self, name)) for name in ("look_at", "go_to", "notice")}
        stored: dict[str, Any] = {name: text for name, text in words.items() if text}
        if self.query is not None:
            stored["query"] = {name: str(value) for name, value in self.query.items()}
        return stored


Handler = Callable[..., Then | None]
View = Callable[..., HttpResponse]


def action_view(*, allow: Callable[[Member], None] = taking_part) -> Callable[[Handler], View]:
    """The handler takes `(request, act, **url_kwargs)`, and runs with the campaign locked."""

    def decorate(handler: Handler) -> View:
        @require_POST
        @wraps(handler)
        def view(request: HttpRequest, campaign_id: int, **url_kwargs: Any) -> HttpResponse:
            def action(act: Act) -> tuple[Act, Then]:
                allow(act.member)
                then = handler(request, act, **url_kwargs) or Then()
                act.entry.answer = then.stored()
                return act, then

            user, token = signed_in(request), token_of(request)
            try:
                act, then = perform(campaign_id, user, action, token=token)
            except (Campaign.DoesNotExist, Member.DoesNotExist):
                raise Http404 from None
            except AlreadyDone as done:
                then = Then(**done.entry.answer)
                # A live page repeats a request by itself, and only if it has had no answer.
                if not htmx(request):
                    notice = _("That was already done, so it was not done again.")
                    then = replace(then, notice=notice)
                return _answer(request, campaign_id, then)
            except Refusal as refusal:
                return refuse(request, campaign_id, refusal)
            return _answer(request, campaign_id, then, act)

        return view

    return decorate


def _answer(
    request: HttpRequest, campaign_id: int, then: Then, act: Act | None = None
) -> HttpResponse:
    if "Forge-Moved-On" in request.headers:
        # It was pressed on another page, whose panels mean nothing on this one.
        then = Then(notice=then.notice)
    screen = None if then.go_to else _live_screen(request, campaign_id, act)
    if screen is None:
        if then.notice:
            messages.info(request, then.notice)
        if not htmx(request):
            return redirect(then.go_to or _way_back(request, campaign_id, then))
        return HttpResponseClientRedirect(then.go_to) if then.go_to else HttpResponseClientRefresh()
    if then.query is None:
        response = screen.refresh(revision_held(request), notice=then.notice)
    else:
        screen.query = QueryDict(urlencode(then.query))
        response = screen.refresh(revision_held(request), also=screen.frames, notice=then.notice)
        replace_url(response, screen.url)
    response["Forge-Look-At"] = then.look_at
    return response


def refuse(request: HttpRequest, campaign_id: int, refusal: Refusal) -> HttpResponse:
    status = status_of(refusal)
    if screen := _live_screen(request, campaign_id):
        # The refusal may mean that the page is out of date, so all of it is drawn again.
        response = screen.refresh(None, status=status, notice=str(refusal), refused=True)
        if isinstance(refusal, Conflict):
            response["Forge-Conflict"] = "true"
        return response
    if htmx(request):
        return HttpResponse(str(refusal), content_type="text/plain; charset=utf-8", status=status)
    return refusal_page(request, refusal, back=_way_back(request, campaign_id, Then()))


def refusal_page(request: HttpRequest, refusal: Refusal, *, back: str) -> HttpResponse:
    """It leaves the form behind, so the player is handed back whatever reads as their words."""
    sent = ((name, request.POST.get(name, "")) for name in request.POST)
    typed = [
        text
        for name, text in sent
        if not name.startswith("initial-") and text and (" " in text or name in ("name", "text"))
    ]
    context = {"reason": str(refusal), "typed": typed, "back": back}
    return render(request, "campaigns/refused.html", context, status=status_of(refusal))


def status_of(refusal: Refusal) -> int:
    return {Invalid: 400, Forbidden: 403}.get(type(refusal), 409)


def _live_screen(request: HttpRequest, campaign_id: int, act: Act | None = None) -> Screen | None:
    """`act` must have been committed: a refused one holds values that were rolled back."""
    if not htmx(request):
        return None
    url = htmx(request).current_url or request.POST.get("next", "")
    if act and is_up_to_date(act):
        return screen_at(url, request, act.member, after=act)
    return screen_at(url, request, member_or_404(request, campaign_id))


def _way_back(request: HttpRequest, campaign_id: int, then: Then) -> str:
    url = request.POST.get("next", "")
    if not (
        url.startswith("/") and url.isprintable() and url_has_allowed_host_and_scheme(url, None)
    ):
        url = Campaign(pk=campaign_id).get_absolute_url()
    if then.query is not None:
        url = f"{url.partition('?')[0]}?{urlencode(then.query)}".rstrip("?")
    return f"{url}#{then.look_at}" if then.look_at else url
