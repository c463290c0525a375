"""One WebSocket over ASGI: who may open it, reading a message, and sending one."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import Struct

from bergen_core.addresses import network_of
from bergen_core.api.parsers import read_json
from bergen_core.api.problems import Problem, invalid
from bergen_core.api.renderers import to_json
from bergen_core.languages import language_asked_by
from bergen_core.realtime.calls import HungUp, Message, Receive, Send

MAX_MESSAGE_BYTES = 32 * 1024
# Up to this size a message can still be refused in words. A larger one closes the socket with 1009.
MAX_FRAME_BYTES = 320 * 1024
UNREAD_SECONDS = 60


class Socket:
    def __init__(self, scope: Message, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self.path: str = scope["path"]
        self.address = network_of((scope.get("client") or ("",))[0])
        # Known once it has said hello.
        self.user_id: Hashable = None
        headers = dict(scope["headers"])
        self._origin: str = headers.get(b"origin", b"").decode("latin-1")
        self._host: str = headers.get(b"host", b"").decode("latin-1")
        asked = (
            headers.get(name, b"").decode("latin-1") for name in (b"accept-language", b"cookie")
        )
        self.language = language_asked_by(*asked)

    def has_allowed_origin(self) -> bool:
        """Browsers leave this to the server. Other programs send no origin."""
        if settings.CORS_ALLOW_ALL_ORIGINS or not self._origin:
            return True
        own_hosts = (self._host, urlsplit(settings.PUBLIC_URL).netloc or self._host)
        is_own = self._origin.partition("://")[2] in own_hosts
        return is_own or self._origin in settings.CORS_ALLOWED_ORIGINS

    async def accept(self) -> None:
        await self._receive()
        await self._give({"type": "websocket.accept"})

    async def refuse(self) -> None:
        await self._receive()
        await self.close(1008, "")

    async def receive(self) -> str | None:
        """The next text, or None for a binary frame. Raises HungUp."""
        message = await self._receive()
        if message["type"] == "websocket.disconnect":
            raise HungUp
        text: str | None = message.get("text")
        return text

    async def send(self, message: Struct) -> None:
        """Waits while the client is not reading, so that nothing piles up. Raises HungUp."""
        await self._give({"type": "websocket.send", "text": to_json(message).decode()})

    async def close(self, code: int, reason: str) -> None:
        with suppress(HungUp):
            await self._give({"type": "websocket.close", "code": code, "reason": reason})

    async def _give(self, message: Message) -> None:
        try:
            async with asyncio.timeout(UNREAD_SECONDS):
                await self._send(message)
        # uvicorn raises the second once it has closed the socket itself, as for a missed ping.
        except (OSError, RuntimeError):
            raise HungUp from None


def object_in(text: str | None) -> dict[str, Any]:
    """A message's JSON, or the Problem that a request with that body would get."""
    if text is None:
        raise Problem("malformed_json", _("Send each message as JSON in a text frame."))
    if len(content := text.encode()) > MAX_MESSAGE_BYTES:
        raise Problem(
            "too_large",
            _("A message has {most} KB at most.").format(most=MAX_MESSAGE_BYTES // 1024),
        )
    if not isinstance(value := read_json(content), dict):
        raise invalid("body", "not_an_object", _("This must be a JSON object."))
    return value
