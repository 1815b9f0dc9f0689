"""Answers to requests that never reach Django, under the front and under WSGI alike."""

from http import HTTPStatus
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIRequest
from django.utils.translation import gettext as _

from forge.hosting import full_disk
from forge.hosting.front.answers import Answer, answer_of
from forge.web.turning_away import turn_away


def has_readable_charset(environ: WSGIEnvironment) -> bool:
    """Django would raise on some, and on one of them before any of its handlers is in place."""
    if ";" not in environ.get("CONTENT_TYPE", ""):
        return True
    try:
        b"text".decode(WSGIRequest({**environ}).encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        return False
    return True


def unknown_charset(environ: WSGIEnvironment) -> Answer:
    reason = _("Forge can’t read the charset that Content-Type names. Send UTF-8.")
    return _refuse(environ, HTTPStatus.UNSUPPORTED_MEDIA_TYPE, reason)


def cut_short(environ: WSGIEnvironment) -> Answer:
    reason = _("Only part of that arrived, so nothing was changed. Send it again.")
    return _refuse(environ, HTTPStatus.BAD_REQUEST, reason)


def too_slow(environ: WSGIEnvironment) -> Answer:
    reason = _("That took too long to arrive, so nothing was changed. Send it again.")
    return _refuse(environ, HTTPStatus.REQUEST_TIMEOUT, reason)


def length_required(environ: WSGIEnvironment) -> Answer:
    reason = _("That came without a Content-Length, so nothing was changed.")
    return _refuse(environ, HTTPStatus.LENGTH_REQUIRED, reason)


def no_room(environ: WSGIEnvironment) -> Answer:
    return answer_of(full_disk.explanation(_request(environ)))


def _refuse(environ: WSGIEnvironment, status: HTTPStatus, reason: str) -> Answer:
    return answer_of(turn_away(_request(environ), status, _("Garbled message"), reason))


def _request(environ: WSGIEnvironment) -> WSGIRequest:
    return WSGIRequest({**environ, "CONTENT_TYPE": ""})
