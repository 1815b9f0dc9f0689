"""An answer is made whole before any of it is sent."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpResponse

MOST_IN_MEMORY = 1024 * 1024
BLOCK = 256 * 1024


def spool() -> IO[bytes]:
    return SpooledTemporaryFile(MOST_IN_MEMORY)


@dataclass
class Answer:
    """It is also a WSGI application's result: it can be iterated, and must be closed."""

    status: str = ""
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: IO[bytes] = field(default_factory=spool)
    size: int = 0

    @property
    def code(self) -> int:
        return int(self.status[:3])

    def start(
        self, status: str, headers: list[tuple[str, str]], exc_info: Any = None
    ) -> Callable[[bytes], None]:
        self.status, self.headers = status, headers
        return self.write

    def write(self, data: bytes) -> None:
        self.size += self.body.write(data)

    def given_to(self, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers)
        return self

    def __iter__(self) -> Iterator[bytes]:
        self.body.seek(0)
        return iter(partial(self.body.read, BLOCK), b"")

    def close(self) -> None:
        self.body.close()


def answer_from(application: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    answer = Answer()
    result = application(environ, answer.start)
    try:
        for data in result:
            answer.write(data)
    finally:
        if hasattr(result, "close"):
            result.close()
    return answer


def answer_of(response: HttpResponse) -> Answer:
    answer = Answer(f"{response.status_code} {response.reason_phrase}", list(response.items()))
    answer.write(response.content)
    return answer
