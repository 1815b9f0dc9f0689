"""What a request gets when its sign-in is missing or has expired."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from django.conf import settings
from django.contrib.auth import middleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from forge.htmx import htmx


class LoginRequiredMiddleware(middleware.LoginRequiredMiddleware):
    def handle_no_permission(  # type: ignore[override]  # the stubs allow only a redirect
        self, request: HttpRequest, view_func: Callable[..., Any]
    ) -> HttpResponseBase:
        return send_to_sign_in(request)


def send_to_sign_in(request: HttpRequest) -> HttpResponse:
    redirect = redirect_to_login(_page_of(request))
    if not htmx(request):
        return redirect
    # htmx would follow a redirect, and swap the sign-in page into a widget.
    response = HttpResponse(status=HTTPStatus.UNAUTHORIZED, headers={"HX-Redirect": redirect.url})
    add_never_cache_headers(response)
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if _repeats_a_sign_in(request):
        return HttpResponseRedirect(safe_next(request))
    if not htmx(request):
        return render(request, "403_csrf.html", status=HTTPStatus.FORBIDDEN)
    # The CSRF check comes before the sign-in check, and both cookies tend to go together.
    if not request.user.is_authenticated:
        return send_to_sign_in(request)
    return HttpResponse(
        _("This page is out of date, so nothing was changed. Reload it and try again."),
        content_type="text/plain; charset=utf-8",
        status=HTTPStatus.FORBIDDEN,
    )


def safe_next(request: HttpRequest) -> str:
    url = request.POST.get("next") or request.GET.get("next", "")
    is_safe = url_has_allowed_host_and_scheme(url, request.get_host(), request.is_secure())
    return url if is_safe else settings.LOGIN_REDIRECT_URL


def _repeats_a_sign_in(request: HttpRequest) -> bool:
    """A sign-in renews the CSRF secret, so a second click on the same form is out of date."""
    return (
        request.user.is_authenticated
        and "password" in request.POST
        and request.POST.get("username", "").strip().lower() == request.user.get_username().lower()
    )


def _page_of(request: HttpRequest) -> str:
    """The page that the player was on: a fragment or a form's action is no place to return to."""
    if htmx(request):
        url = htmx(request).current_url or ""
    elif request.method == "POST":
        url = request.headers.get("Referer", "")
    else:
        return request.get_full_path()
    if not url_has_allowed_host_and_scheme(url, request.get_host(), request.is_secure()):
        return "/"
    path = urlunsplit(urlsplit(url)._replace(scheme="", netloc=""))
    # A path that begins with two slashes would name another site.
    return path if url_has_allowed_host_and_scheme(path, allowed_hosts=None) else "/"
