"""A database that is busy or absent will be back, so the answer is to try again, and no fault."""

import logging
import sqlite3
import sys
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.core.signals import got_request_exception
from django.db import OperationalError, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from forge.hosting.logs import ALREADY_LOGGED
from forge.web.turning_away import turn_away

logger = logging.getLogger(__name__)

RETRY_AFTER = 2
SQLITE_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_CANTOPEN)
# A lost connection, a deadlock, too many connections, a lock that wasn't had, and a shutdown.
POSTGRESQL_STATES = ("08", "40", "53300", "55P03", "57")
MARK = "forge.database_is_unavailable"


def is_unavailable(error: BaseException | None) -> bool:
    """Looks through its causes too, since a rollback can add an error of its own."""
    if error is None:
        return False
    cause = error.__cause__
    if isinstance(error, OperationalError):
        # The low byte is the kind of error, and the rest says more about it.
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF in SQLITE_CODES:
            return True
        # It has no state when the server never answered.
        state = getattr(cause, "sqlstate", "")
        if state is None or state.startswith(POSTGRESQL_STATES):
            return True
    return is_unavailable(cause or error.__context__)


def report(request: HttpRequest, error: BaseException | None) -> None:
    if not request.META.get(MARK):
        request.META[MARK] = request.META[ALREADY_LOGGED] = True
        logger.error("The database is busy or absent: %s", " ".join(str(error).split()))


@receiver(got_request_exception)
def _notice(request: HttpRequest | None, **__: Any) -> None:
    if request is not None and is_unavailable(sys.exception()):
        report(request, sys.exception())


def _close_cursor_on_failure(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Django leaves a failed BEGIN's cursor to the garbage collector, which runs on any thread.

    Closing it there waits for this connection. If that thread has SQLite's write lock, and this
    one is by then waiting for the lock, every writer stalls until the timeout.
    """
    try:
        return execute(sql, params, many, context)
    except OperationalError:
        context["cursor"].close()
        raise


class UnavailableMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        with connection.execute_wrapper(_close_cursor_on_failure):
            response = self.get_response(request)
        if not request.META.get(MARK):
            return response
        if response.status_code != (status := HTTPStatus.SERVICE_UNAVAILABLE):
            reason = _("Forge’s database is busy, or can’t be reached. Try again in a moment.")
            response = turn_away(request, status, _("Stand by"), reason)
        response["Retry-After"] = RETRY_AFTER
        return response
