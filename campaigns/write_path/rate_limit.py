"""A limit on how fast a member writes. The log is the counter, so every worker agrees on it."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaigns.models import Entry
from forge.hosting.turning_away import turn_away
from forge.prepared import prepared

MINUTE = timedelta(minutes=1)


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if request.method != "POST" or "campaign_id" not in kwargs or request.user.pk is None:
            return None
        most = settings.ACTIONS_A_MINUTE
        made = next(iter(_made_ago(most)(kwargs["campaign_id"], request.user.pk)), None)
        # An imported entry can be dated in the future.
        if made is None or not timedelta(0) <= timezone.now() - made < MINUTE:
            return None
        reason = _("That is over %d actions in a minute, so it was not done. Wait a moment.") % most
        response = turn_away(request, HTTPStatus.TOO_MANY_REQUESTS, _("Ease off the drive"), reason)
        response["Retry-After"] = (made + MINUTE - timezone.now()).seconds + 1
        return response


@cache
def _made_ago(actions: int) -> Callable[[int, int], list[datetime]]:
    """Finds when a user acted in a campaign, so many actions ago."""
    times = Entry.objects.order_by("-revision").values_list("created", flat=True)
    return prepared(
        lambda campaign, user: times.filter(campaign=campaign, user=user)[actions - 1 : actions]
    )
