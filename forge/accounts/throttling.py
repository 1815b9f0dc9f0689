"""Slows down password guessing, without handing strangers a way to lock a player out.

django-axes counts failures for each username at each address. A browser that has signed in to the
account before is counted apart, so even a stranger at the same address uses up only their own.
"""

import ipaddress
import secrets
from http import HTTPStatus
from typing import Any

from axes.backends import AxesStandaloneBackend
from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from forge.accounts import usernames
from forge.accounts.models import User
from forge.web.turning_away import turn_away

DEVICE_COOKIE = "forge_device"
SIGNED_IN_AS = "forge.signed_in_as"


class Backend(AxesStandaloneBackend, ModelBackend):
    """One backend where axes would have two, so that `login()` needn't be told which."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Any:
        if request is not None:
            AxesStandaloneBackend.authenticate(self, request, username, password, **kwargs)
        stored = username and usernames.as_stored(username)
        return ModelBackend.authenticate(self, request, stored or username, password, **kwargs)


def who_is_trying(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    typed = (credentials or {}).get("username") or ""
    # Another spelling buys no more tries, and doesn't show whether the account exists.
    username = usernames.as_stored(typed) or typed.lower()
    device = request.get_signed_cookie(DEVICE_COOKIE, default="", salt=username)
    # A visitor can't type another browser's name, since they don't know its random part.
    return f"{username} on {device}" if device else username


def address_of(request: HttpRequest) -> str | None:
    address = request.META.get("REMOTE_ADDR", "")
    if settings.SECURE_PROXY_SSL_HEADER:
        # Only the last is the proxy's own word. Any before it are the visitor's.
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return None
    if isinstance(ip, ipaddress.IPv6Address) and not ip.ipv4_mapped:
        # One household is given a whole /64.
        return str(ipaddress.IPv6Network((int(ip), 64), strict=False).network_address)
    return str(ip)


def locked_out(request: HttpRequest, *__: Any) -> HttpResponse:
    wait = settings.AXES_COOLOFF_TIME.seconds
    reason = _(
        "There have been too many wrong passwords for that account from here. Try again in %d "
        "minutes, or in a browser where you have signed in before."
    )
    status = HTTPStatus.TOO_MANY_REQUESTS
    response = turn_away(request, status, _("Too many tries"), reason % (wait // 60))
    response["Retry-After"] = wait
    return response


@receiver(user_logged_in)
def _notice(request: HttpRequest, user: User, **__: Any) -> None:
    request.META[SIGNED_IN_AS] = user.username


class KnownDeviceMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if username := request.META.get(SIGNED_IN_AS):
            response.set_signed_cookie(
                DEVICE_COOKIE,
                secrets.token_urlsafe(9),
                salt=username,
                max_age=2 * settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
