"""The reader's time zone, which static/js/times.js leaves in a cookie."""

from collections.abc import Callable
from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

COOKIE = "forge_zone"

Respond = Callable[[HttpRequest], HttpResponseBase]

_known_zones = cache(available_timezones)


def zone_of(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get(COOKIE)
    return ZoneInfo(name) if name and name in _known_zones() else UTC


def readers_zone(get_response: Respond) -> Respond:
    """Middleware, so that a session is dated by the player's evening and not by UTC's."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with timezone.override(zone_of(request)):
            return get_response(request)

    return middleware
