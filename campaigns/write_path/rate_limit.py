"""A limit on how fast a member writes. The log is the counter, so every worker agrees on it."""

from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaigns.models import Entry
from campaigns.write_path.tokens import token_of
from forge.web.turning_away import turn_away

MINUTE = timedelta(minutes=1)


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if request.method != "POST" or "campaign_id" not in kwargs or request.user.pk is None:
            return None
        most = settings.ACTIONS_A_MINUTE
        own = Entry.objects.filter(campaign=kwargs["campaign_id"], user=request.user.pk)
        made = own.order_by("-revision").values_list("created", flat=True)[most - 1 :].first()
        # An imported entry can be dated in the future.
        if made is None or not timedelta(0) <= timezone.now() - made < MINUTE:
            return None
        # A request that is sent again is answered as it was, or the player would make it anew.
        if (token := token_of(request)) and own.filter(token=token).exists():
            return None
        reason = _("That is over %d actions in a minute, so it was not done. Wait a moment.") % most
        response = turn_away(request, HTTPStatus.TOO_MANY_REQUESTS, _("Not so fast"), reason)
        response["Retry-After"] = (made + MINUTE - timezone.now()).seconds + 1
        return response
