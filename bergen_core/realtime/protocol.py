"""uvicorn's HTTP protocol, forgiving of unescaped URLs and with our own refusal."""

from urllib.parse import quote_from_bytes

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from bergen_core.api.problems import invalid
from bergen_core.api.renderers import to_json

MAX_HEAD_BYTES = 64 * 1024
_ASCII = bytes(range(128))
_ADVICE = "This is not valid HTTP, or its URL and headers are over 64 KB."


class Protocol(H11Protocol):
    def data_received(self, data: bytes) -> None:
        if self.conn.their_state is h11.IDLE and not data.isascii():
            # curl sends `?player=Bjørn` unescaped, which the parser would refuse.
            line, newline, rest = data.partition(b"\n")
            data = quote_from_bytes(line, _ASCII).encode() + newline + rest
        super().data_received(data)

    def send_400_response(self, msg: str) -> None:
        body = to_json(invalid({"request": [_ADVICE]}).json())
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\nContent-Type: application/problem+json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()
