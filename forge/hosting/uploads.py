"""How large a request may be. Django limits a form's text, but not its files."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from forge.accounts.signed_out import send_to_sign_in
from forge.hosting.bodies import ASKING, LARGEST_FROM_A_VISITOR, size_of
from forge.web.turning_away import turn_away

View = TypeVar("View", bound=Callable[..., Any])

MB = 1024 * 1024


def takes_whole_campaigns(view: View) -> View:
    view.takes_whole_campaigns = True  # type: ignore[attr-defined]
    return view


class SizeLimitMiddleware(MiddlewareMixin):
    """It comes before the CSRF check, which would read the whole body on to the disk."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *__: Any
    ) -> HttpResponse | None:
        size = size_of(request.META)
        if size <= LARGEST_FROM_A_VISITOR:
            return None
        if not request.user.is_authenticated:
            return send_to_sign_in(request)
        whole_campaign = getattr(view, "takes_whole_campaigns", False)
        limit = settings.LARGEST_IMPORT if whole_campaign else settings.LARGEST_REQUEST
        if size <= limit:
            return HttpResponse(status=HTTPStatus.CONTINUE) if ASKING in request.META else None
        reason = _("That is more than the %d MB that Forge takes here, so nothing was changed.")
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return turn_away(request, status, _("Too large to carry"), reason % (limit // MB))
