"""uvicorn's HTTP parser, with a limit on headers and with our own refusals."""

import asyncio
from typing import Any, cast
from urllib.parse import quote_from_bytes

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from bergen_core.api.problems import invalid
from bergen_core.api.renderers import to_json

_MAX_HEAD_BYTES = 64 * 1024
_ASCII = bytes(range(128))
_ADVICE = "This is not valid HTTP, or its URL and headers are over 64 KB."


class _JoiningTransport:
    """Sends an answer's head and body together, which saves a packet and a system call."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._parts: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._parts:
            asyncio.get_running_loop().call_soon(self._flush)
        self._parts.append(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        if self._parts and not self._transport.is_closing():
            self._transport.write(b"".join(self._parts))
        self._parts.clear()


class Protocol(HttpToolsProtocol):
    _is_between_requests = True
    # Since the parser last handed anything on. It sets no limit of its own.
    _bytes_held = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _JoiningTransport(transport))

    def data_received(self, data: bytes) -> None:
        if self._is_between_requests and not data.isascii():
            # curl sends `?player=Bjørn` unescaped, which the parser would refuse.
            line, newline, rest = data.partition(b"\n")
            data = quote_from_bytes(line, _ASCII).encode() + newline + rest
        self._bytes_held += len(data)
        super().data_received(data)
        if self._bytes_held > _MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("")

    def on_message_begin(self) -> None:
        self._is_between_requests = False
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._bytes_held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._is_between_requests, self._bytes_held = True, 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        body = to_json(invalid({"request": [_ADVICE]}).json())
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\nContent-Type: application/problem+json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()
