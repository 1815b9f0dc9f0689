"""One answer for a request that the site can't take, whatever page it came from."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails


def turn_away(request: HttpRequest, status: HTTPStatus, title: str, reason: str) -> HttpResponse:
    if HtmxDetails(request):
        # A live page shows plain text as a notice, and leaves what was typed where it is.
        return HttpResponse(reason, content_type="text/plain; charset=utf-8", status=status)
    # Drawn without the request, so that it needs neither the database nor the request's body.
    context = {"status": status.value, "title": title, "reason": reason}
    return HttpResponse(render_to_string("turned_away.html", context), status=status)
