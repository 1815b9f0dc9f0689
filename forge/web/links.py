from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def shareable(request: HttpRequest, path: str) -> str:
    """A link for someone else to open. On their machine, "localhost" would be their own."""
    site = settings.PUBLIC_URL
    if not site and split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS:
        site = settings.NETWORK_URL
    return request.build_absolute_uri(site + path)


def works_only_here(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
