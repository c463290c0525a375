"""Calling Django as a WSGI server does, but keeping hold of its response to see a `Hold`."""

import io
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from django.core.handlers.wsgi import WSGIHandler

from bergen_core import logs
from bergen_core.realtime.calls import Call, Environ, Headers
from bergen_core.realtime.long_poll import Hold
from bergen_core.realtime.middleware import IDENTITY_KEY, LOGGED_USER_KEY, Identity


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes
    # Set in place of `body` for a file or an export.
    chunks: Iterator[bytes] | None
    hold: Hold | None
    identity: Identity | None
    cpu_seconds: float


class Gateway:
    def __init__(self) -> None:
        self._application: Callable[..., Any] = WSGIHandler()

    def answer(self, call: Call, changes: Environ) -> Answer:
        began = time.thread_time()
        environ = {**call.environ, "wsgi.input": io.BytesIO(call.body), **changes}
        headers: Headers = []
        logged = logs.request_id.set(call.id)
        try:
            response = self._application(environ, lambda _, sent: headers.extend(sent))
        finally:
            logs.request_id.reset(logged)
        call.user_id = environ.get(LOGGED_USER_KEY, call.user_id)
        chunks = _chunks_of(response)
        # Begun now, so that the response is closed even if it is dropped unread.
        next(chunks)
        return Answer(
            response.status_code,
            headers,
            body=b"" if response.streaming else b"".join(chunks),
            chunks=chunks if response.streaming else None,
            hold=getattr(response, "hold", None),
            identity=environ.get(IDENTITY_KEY),
            cpu_seconds=time.thread_time() - began,
        )


def _chunks_of(response: Any) -> Iterator[bytes]:
    # Closing is what sends Django's `request_finished`.
    with closing(response):
        yield b""
        yield from response
