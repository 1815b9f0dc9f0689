"""One-time tokens, which make a request that is sent twice count once."""

import hashlib
import json
import secrets

from django.http import HttpRequest


def new_token() -> str:
    return secrets.token_urlsafe(12)


def token_of(request: HttpRequest) -> str:
    """A page's forms share a token, so what was asked is part of it.

    Otherwise going back to a page and doing something else there would be dropped as a repeat.
    """
    if not request.POST.get("token"):
        return ""
    asked = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    whole = json.dumps([request.user.pk, request.path, asked])
    return hashlib.sha256(whole.encode()).hexdigest()[:32]
