"""One HTTP exchange over ASGI: reading the request as Django takes it, and sending the answer."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Hashable, MutableMapping
from functools import cached_property
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import override

from bergen_core.addresses import network_of
from bergen_core.api.parsers import MAX_BODY_BYTES
from bergen_core.api.problems import Problem, invalid
from bergen_core.languages import language_asked_by
from bergen_core.realtime.lanes import route_of

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Environ = dict[str, Any]
Headers = list[tuple[str, str]]
T = TypeVar("T")

MAX_HEAD_BYTES = 64 * 1024
_USABLE_ID = re.compile(r"[A-Za-z0-9_-]{8,64}")
_ABSOLUTE_TARGET = re.compile(r"https?://(?P<host>[^/]*)/?", re.IGNORECASE)


class HungUp(Exception):
    """The client has gone."""


class Call:
    def __init__(self, scope: Message, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        scope = _in_origin_form(scope)
        self.method: str = scope["method"]
        self.path: str = scope["path"]
        self.environ = _environ_of(scope)
        self.body = b""
        self.size = len(scope["query_string"]) + sum(len(value) for _, value in scope["headers"])
        self.address = network_of(self.environ["REMOTE_ADDR"])
        self.route = route_of(self.method, self.path)
        offered = self.environ.get("HTTP_X_REQUEST_ID", "")
        self.id: str = offered if _USABLE_ID.fullmatch(offered) else secrets.token_hex(8)
        # Known once Django has answered.
        self.user_id: Hashable = None

    @property
    def is_read(self) -> bool:
        return self.method in ("GET", "HEAD")

    @cached_property
    def language(self) -> str:
        asked = (self.environ.get(name, "") for name in ("HTTP_ACCEPT_LANGUAGE", "HTTP_COOKIE"))
        return language_asked_by(*asked)

    async def read_body(self) -> None:
        announced = int(self.environ.get("CONTENT_LENGTH", 0))
        body, more = bytearray(), True
        while more and max(announced, len(body)) <= MAX_BODY_BYTES:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise HungUp
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(announced, len(body)) > MAX_BODY_BYTES:
            raise Problem("too_large")
        # Some servers drop the body of a request that asks for an upgrade.
        may_be_lost = self.environ.keys() >= {"HTTP_UPGRADE", "HTTP_TRANSFER_ENCODING"}
        if len(body) < announced or (may_be_lost and not body):
            with override(self.language):
                advice = _("The body did not arrive. Send it without `Upgrade`.")
            raise invalid("request", "body_missing", advice)
        self.body = bytes(body)
        self.size += len(body)
        self.environ["CONTENT_LENGTH"] = str(len(body))

    def become_get(self, path: str) -> None:
        """Later asks of Django read `path`, with the same query and credentials."""
        self.body = b""
        self.environ |= {"REQUEST_METHOD": "GET", "PATH_INFO": path, "CONTENT_LENGTH": "0"}
        self.environ.pop("HTTP_IF_NONE_MATCH", None)

    async def unless_hung_up(self, answering: Coroutine[Any, Any, T]) -> T:
        """Gives up the work if the client goes first."""
        work, hang_up = asyncio.create_task(answering), asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait([work, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise HungUp
            return work.result()
        finally:
            work.cancel()
            hang_up.cancel()

    async def _hang_up(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass

    async def send_whole(self, status: int, headers: Headers, body: bytes) -> None:
        has_length = any(name.lower() == "content-length" for name, _ in headers)
        if not has_length and status not in (204, 304):
            headers = [*headers, ("Content-Length", str(len(body)))]
        await self._start(status, headers)
        await self._send({"type": "http.response.body", "body": body})

    async def send_parts(self, status: int, headers: Headers, parts: AsyncIterator[bytes]) -> None:
        await self._start(status, headers)
        if self.method != "HEAD":
            async for part in parts:
                await self._send({"type": "http.response.body", "body": part, "more_body": True})
        await self._send({"type": "http.response.body"})

    async def _start(self, status: int, headers: Headers) -> None:
        headers = [*headers, ("X-Request-ID", self.id)]
        raw = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        await self._send({"type": "http.response.start", "status": status, "headers": raw})


def _in_origin_form(scope: Message) -> Message:
    """A request may name a whole URL, whose host then replaces the header (RFC 9112, 3.2.2)."""
    if not (target := _ABSOLUTE_TARGET.match(scope["path"])):
        return scope
    headers = [header for header in scope["headers"] if header[0] != b"host"]
    headers.append((b"host", target["host"].encode()))
    return {**scope, "path": "/" + scope["path"][target.end() :], "headers": headers}


def _environ_of(scope: Message) -> Environ:
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope["scheme"],
    }
    for raw_name, raw_value in scope["headers"]:
        # With `_` in its name, a header could pass for one with `-` that a proxy vouches for.
        if b"_" not in raw_name:
            name = raw_name.decode("latin-1").upper().replace("-", "_")
            key = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
            value = raw_value.decode("latin-1")
            joiner = "; " if name == "COOKIE" else ","
            environ[key] = f"{environ[key]}{joiner}{value}" if key in environ else value
    # Nothing here needs a charset or any other parameter, and Django fails on some of them.
    environ["CONTENT_TYPE"] = environ.get("CONTENT_TYPE", "").partition(";")[0]
    return environ
