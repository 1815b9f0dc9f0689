"""WebSockets. The handshake goes through Django like any GET, and a view may accept it."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from forge.hosting.front.messages import Receive, Send

HANDSHAKE = "forge.handshake"
# A client answers each message. One that has slept, or lost its network, says nothing at all.
LONGEST_SILENCE = 75

Messages = Callable[[], AsyncGenerator[str, None]]


def is_handshake(request: HttpRequest) -> bool:
    return HANDSHAKE in request.META


def accept(request: HttpRequest, messages: Messages) -> None:
    """Once the view has returned, the socket carries these messages, and closes at their end."""
    # Any site's page can open a socket to this one, and the browser may send cookies with it.
    ours = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    if request.headers.get("Origin") not in ours:
        raise PermissionDenied
    request.META[HANDSHAKE].messages = messages


class Handshake:
    messages: Messages | None = None

    async def complete(self, receive: Receive, send: Send) -> None:
        await receive()
        # Servers differ in what they raise for sending to a client that has gone.
        with suppress(OSError, RuntimeError):
            if self.messages:
                await send({"type": "websocket.accept"})
                await _carry(self.messages, receive, send)
            await send({"type": "websocket.close", "code": 1000})


async def _carry(messages: Messages, receive: Receive, send: Send) -> None:
    tasks = [asyncio.create_task(_speak(messages, send)), asyncio.create_task(_listen(receive))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()


async def _speak(messages: Messages, send: Send) -> None:
    async with aclosing(messages()) as texts:
        async for text in texts:
            await send({"type": "websocket.send", "text": text})


async def _listen(receive: Receive) -> None:
    with suppress(TimeoutError):
        while True:
            async with asyncio.timeout(LONGEST_SILENCE):
                if (await receive())["type"] == "websocket.disconnect":
                    return
