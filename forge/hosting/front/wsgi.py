"""What the front does for a request's body, for a site that runs under a WSGI server instead."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import IO
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from forge.hosting import bodies
from forge.hosting.front import refusals
from forge.hosting.front.answers import BLOCK, Answer, answer_from, spool
from forge.hosting.full_disk import is_full_disk


class WholeRequests:
    """Django itself reads a body that was cut off as if it were whole."""

    def __init__(self, application: WSGIApplication) -> None:
        self.application = application

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with spool() as body:
            if refusal := self._take_in(environ, body):
                return refusal.given_to(start_response)
            return self.application({**environ, "wsgi.input": body}, start_response)

    def _take_in(self, environ: WSGIEnvironment, body: IO[bytes]) -> Answer | None:
        if not refusals.has_readable_charset(environ):
            return refusals.unknown_charset(environ)
        size = bodies.size_of(environ)
        if not size and "HTTP_TRANSFER_ENCODING" in environ:
            return refusals.length_required(environ)
        if bodies.needs_permission(environ):
            verdict = answer_from(self.application, bodies.asking_permission(environ))
            if verdict.code != HTTPStatus.CONTINUE:
                return verdict
            verdict.close()
        try:
            _copy(environ["wsgi.input"], body, size)
        except OSError as error:
            return (refusals.no_room if is_full_disk(error) else refusals.cut_short)(environ)
        if body.tell() < size:
            return refusals.cut_short(environ)
        body.seek(0)
        return None


def _copy(source: InputStream, body: IO[bytes], size: int) -> None:
    while (left := size - body.tell()) > 0 and (data := source.read(min(left, BLOCK))):
        body.write(data)
