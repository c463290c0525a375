"""uvicorn's protocols, with limits on slow clients and with our own refusal."""

import asyncio
from typing import ClassVar
from urllib.parse import quote_from_bytes

import h11
from django.conf import settings
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from bergen_core.api.parsers import MAX_BODY_BYTES
from bergen_core.api.problems import invalid
from bergen_core.api.renderers import to_json
from bergen_core.realtime.calls import MAX_HEAD_BYTES
from bergen_core.realtime.sockets import UNREAD_SECONDS

_SMALL_BYTES = 4096
_MOST_UNFINISHED_BYTES = 32 * 1024 * 1024
_MOST_UNSENT_BYTES = 4 * 1024 * 1024
_ASCII = bytes(range(128))
_ADVICE = "This is not valid HTTP, or its URL and headers are over 64 KB."


class Protocol(H11Protocol):
    # The bytes so far of each large request that is still arriving, oldest first.
    _unfinished: ClassVar[dict["Protocol", int]] = {}
    _request_bytes = 0
    _reading_timer: asyncio.TimerHandle | None = None
    _writing_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_rest_of_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_awaiting_request()
        self._stop_awaiting_reader()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.conn.their_state is h11.IDLE and not data.isascii():
            # curl sends `?player=Bjørn` unescaped, which the parser would refuse.
            line, newline, rest = data.partition(b"\n")
            data = quote_from_bytes(line, _ASCII).encode() + newline + rest
        self._request_bytes += len(data)
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        state = self.conn.their_state
        is_arriving = state is h11.SEND_BODY or (state is h11.IDLE and self.conn.trailing_data[0])
        # Once it is a WebSocket, the connection is another protocol's.
        if is_arriving and self.transport.get_protocol() is self:
            self._await_rest_of_request()
        else:
            self._stop_awaiting_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._writing_timer = self.loop.call_later(UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        self._stop_awaiting_reader()
        super().resume_writing()

    def send_400_response(self, msg: str) -> None:
        body = to_json(invalid("request", "unreadable_request", _ADVICE).json())
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\nContent-Type: application/problem+json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()

    def _await_rest_of_request(self) -> None:
        if self._reading_timer is None:
            self._reading_timer = self.loop.call_later(settings.READ_SECONDS, self.transport.abort)
        if self._request_bytes > _SMALL_BYTES:
            # More than the limits allow is not kept.
            self._unfinished[self] = min(self._request_bytes, MAX_HEAD_BYTES + MAX_BODY_BYTES)
            while sum(self._unfinished.values()) > _MOST_UNFINISHED_BYTES:
                oldest = next(iter(self._unfinished))
                del self._unfinished[oldest]
                oldest.transport.abort()

    def _stop_awaiting_request(self) -> None:
        if self._reading_timer:
            self._reading_timer.cancel()
        self._reading_timer, self._request_bytes = None, 0
        self._unfinished.pop(self, None)

    def _stop_awaiting_reader(self) -> None:
        if self._writing_timer:
            self._writing_timer.cancel()


class SocketProtocol(WebSocketsSansIOProtocol):
    """uvicorn's would keep what a client never reads, and add a pong to it for each ping."""

    _writing_timer: asyncio.TimerHandle | None = None

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, and its headers would be a tenth of what an open socket costs.
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"] = []

    def handle_ping(self) -> None:
        super().handle_ping()
        if self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._writing_timer = self.loop.call_later(UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        if self._writing_timer:
            self._writing_timer.cancel()
        super().resume_writing()
