"""Takes in a request whole, gives it to Django on a thread, and sends the answer from a spool."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, closing, nullcontext, suppress
from http import HTTPStatus
from typing import IO
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from forge.hosting import bodies
from forge.hosting.front import refusals, sockets
from forge.hosting.front.answers import Answer, answer_from, spool
from forge.hosting.front.messages import Receive, Scope, Send, environ_of
from forge.hosting.full_disk import is_full_disk

# Without this, a byte now and then would keep a request open for good.
FEWEST_BYTES_A_SECOND = 500
# Writers queue for the database's lock. These threads are kept free of them, for readers.
THREADS_FOR_READERS = 2


class CutShort(Exception):
    pass


class NoLength(Exception):
    pass


class Front:
    def __init__(self, application: WSGIApplication, *, threads: int, refreshes: int) -> None:
        self.application = application
        # Its threads never end, so none leaves a database connection behind.
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix="django")
        self.writers = asyncio.Semaphore(max(2, threads - THREADS_FOR_READERS))
        self.refreshes = asyncio.Semaphore(refreshes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            answer = await self._answer(environ_of(scope), receive)
            # A client that has stopped reading is left with part of its answer.
            with closing(answer), suppress(TimeoutError):
                await _send(answer, send)
        elif scope["type"] == "websocket":
            handshake = sockets.Handshake()
            environ = {**environ_of(scope), sockets.HANDSHAKE: handshake, "CONTENT_TYPE": ""}
            (await self._ask_django(environ)).close()
            await handshake.complete(receive, send)

    async def _answer(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        if not refusals.has_readable_charset(environ):
            return refusals.unknown_charset(environ)
        if bodies.needs_permission(environ):
            verdict = await self._ask_django(bodies.asking_permission(environ))
            if verdict.code != HTTPStatus.CONTINUE:
                return verdict
            verdict.close()
        try:
            with spool() as body:
                if bodies.size_of(environ) or "HTTP_TRANSFER_ENCODING" in environ:
                    await _take_in(environ, receive, body)
                return await self._ask_django(environ)
        except CutShort:
            return refusals.cut_short(environ)
        except NoLength:
            return refusals.length_required(environ)
        except TimeoutError:
            return refusals.too_slow(environ)
        except OSError as error:
            if not is_full_disk(error):
                raise
            return refusals.no_room(environ)

    async def _ask_django(self, environ: WSGIEnvironment) -> Answer:
        async with self._queue_for(environ):
            return await asyncio.get_running_loop().run_in_executor(
                self.threads, answer_from, self.application, environ
            )

    def _queue_for(self, environ: WSGIEnvironment) -> AbstractAsyncContextManager[None]:
        if environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
            return self.writers
        is_refresh = environ["PATH_INFO"].endswith("/changes/") and "HTTP_HX_REQUEST" in environ
        return self.refreshes if is_refresh else nullcontext()


async def _take_in(environ: WSGIEnvironment, receive: Receive, body: IO[bytes]) -> None:
    clock = asyncio.get_running_loop().time
    started, stated, more = clock(), bodies.size_of(environ), True
    while more:
        on_time = min(clock(), started + body.tell() / FEWEST_BYTES_A_SECOND)
        async with asyncio.timeout_at(on_time + settings.CLIENT_TIMEOUT):
            message = await receive()
        if message["type"] != "http.request":
            raise CutShort
        body.write(message.get("body", b""))
        more = message.get("more_body", False)
        if body.tell() > max(stated, bodies.LARGEST_FROM_A_VISITOR):
            raise NoLength
    if body.tell() < stated:
        raise CutShort
    environ.update({"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body})
    body.seek(0)


async def _send(answer: Answer, send: Send) -> None:
    # Django starts a cookie's value with a space.
    headers = [(name.encode(), value.strip().encode("latin-1")) for name, value in answer.headers]
    if answer.size and not any(name.lower() == b"content-length" for name, _ in headers):
        # It lets a client tell a download that was cut off from a whole one.
        headers.append((b"content-length", b"%d" % answer.size))
    await send({"type": "http.response.start", "status": answer.code, "headers": headers})
    left = answer.size
    for data in answer if left else [b""]:
        left -= len(data)
        async with asyncio.timeout(settings.CLIENT_TIMEOUT):
            await send({"type": "http.response.body", "body": data, "more_body": left > 0})
