from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


def htmx(request: HttpRequest) -> HtmxDetails:
    """`request.htmx`, which django-htmx's middleware adds where a type checker can't see it."""
    details: HtmxDetails = request.htmx  # type: ignore[attr-defined]
    return details
