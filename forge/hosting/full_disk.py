"""A full disk is the owner's to mend, so it is named rather than shown as a fault of Forge's."""

import errno
import sqlite3
import sys
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.core.signals import got_request_exception
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from forge.web.turning_away import turn_away

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# SQLite reports a quota, or no room for its shared memory file, as an error in writing.
SQLITE_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
POSTGRESQL_NO_ROOM = "53100"
MARK = "forge.disk_is_full"


def is_full_disk(error: BaseException | None) -> bool:
    """Looks through its causes too, since Django wraps errors and a rollback can add its own."""
    return error is not None and (
        getattr(error, "errno", None) in NO_ROOM
        or getattr(error, "sqlite_errorcode", None) in SQLITE_NO_ROOM
        or getattr(error, "sqlstate", None) == POSTGRESQL_NO_ROOM
        or is_full_disk(error.__cause__ or error.__context__)
    )


@receiver(got_request_exception)
def _notice(request: HttpRequest | None, **__: Any) -> None:
    """Unlike `process_exception`, this also hears of an upload or a session that didn't fit."""
    if request is not None and is_full_disk(sys.exception()):
        request.META[MARK] = True


class FullDiskMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        return explanation(request) if request.META.get(MARK) else response


def explanation(request: HttpRequest) -> HttpResponse:
    reason = _(
        "The server’s disk is full, so that was not saved. Everything before it is safe. "
        "Try again once the site’s owner has made room."
    )
    return turn_away(request, HTTPStatus.INSUFFICIENT_STORAGE, _("The disk is full"), reason)
