"""One HTTP request, as the edge reads it and as Django is given it."""

import io
import random
import re
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from bergen_core.api.parsers import MAX_BODY_BYTES
from bergen_core.realtime.long_poll import POLL_CONTEXT_KEY, PollContext

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Environ = dict[str, Any]

_USABLE_ID = re.compile(r"[A-Za-z0-9_-]{8,64}")
# All that a held request's later answers depend on.
_DECIDING = (
    "REQUEST_METHOD",
    "PATH_INFO",
    "QUERY_STRING",
    "HTTP_AUTHORIZATION",
    "HTTP_IF_NONE_MATCH",
    "HTTP_ORIGIN",
    POLL_CONTEXT_KEY,
)


class Call:
    def __init__(self, scope: Message, receive: Receive) -> None:
        self.receive = receive
        self.method: str = scope["method"]
        self.path: str = scope["path"]
        self._environ = _environ_of(scope)
        self._body = b""
        offered = self._environ.get("HTTP_X_REQUEST_ID", "")
        self.id: str = offered if _USABLE_ID.fullmatch(offered) else random.randbytes(8).hex()

    async def read_body(self) -> bool:
        """False if the client hung up. Past the limit only the size is kept, for the 413."""
        size = int(self._environ.get("CONTENT_LENGTH", 0))
        if size <= MAX_BODY_BYTES:
            body, more = bytearray(), True
            while more and len(body) <= MAX_BODY_BYTES:
                message = await self.receive()
                if message["type"] == "http.disconnect":
                    return False
                body += message.get("body", b"")
                more = message.get("more_body", False)
            size = len(body)
            self._body = bytes(body) if size <= MAX_BODY_BYTES else b""
        self._environ["CONTENT_LENGTH"] = str(size)
        return True

    async def hung_up(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass

    def environ(self, asking: PollContext, *, anonymous: bool = False) -> Environ:
        environ = {**self._environ, "wsgi.input": io.BytesIO(self._body), POLL_CONTEXT_KEY: asking}
        if anonymous:
            environ.pop("HTTP_AUTHORIZATION", None)
        return environ


def question_in(environ: Environ) -> tuple[object, ...]:
    """Held requests with equal questions can share one answer."""
    return tuple(environ.get(name) for name in _DECIDING)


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
            environ[key] = f"{environ[key]},{value}" if key in environ else value
    # Nothing here needs a charset or any other parameter, and Django fails on some of them.
    environ["CONTENT_TYPE"] = environ.get("CONTENT_TYPE", "").partition(";")[0]
    return environ
