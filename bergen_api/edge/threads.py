"""The fixed set of threads in which Django runs, each with its own database connection."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpResponse, StreamingHttpResponse

from bergen_api.edge.calls import Environ
from bergen_core import logs
from bergen_core.db.deadlines import prepare_connection
from bergen_core.realtime.long_poll import HeldResponse, Hold

T = TypeVar("T")


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    # Set in place of `body` for a file or an export.
    chunks: Iterator[bytes] | None
    hold: Hold | None
    route: str


class Threads:
    def __init__(self) -> None:
        self._django = WSGIHandler()
        self._pool = ThreadPoolExecutor(settings.WEB_THREADS, thread_name_prefix="web")

    def run(self, work: Callable[..., T], *arguments: Any) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._pool, _connected, work, *arguments)

    def ask(self, environ: Environ, request_id: str) -> "asyncio.Future[Answer]":
        return self.run(self._answer, environ, request_id)

    async def warm_up(self) -> None:
        """Start every thread and connect it, so that load finds nothing left to open."""
        all_started = threading.Barrier(settings.WEB_THREADS)

        def connect() -> None:
            all_started.wait()
            with contextlib.suppress(DatabaseError):
                connection.ensure_connection()

        await asyncio.gather(*[self.run(connect) for _ in range(settings.WEB_THREADS)])

    def _answer(self, environ: Environ, request_id: str) -> Answer:
        request = WSGIRequest(environ)
        logged = logs.request_id.set(request_id)
        try:
            response = self._django.get_response(request)
        finally:
            logs.request_id.reset(logged)
        headers = [*response.items()]
        headers += [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        return Answer(
            status=response.status_code,
            headers=[(name.encode(), value.encode("latin-1")) for name, value in headers],
            body=response.content if isinstance(response, HttpResponse) else b"",
            chunks=_chunks_of(response) if isinstance(response, StreamingHttpResponse) else None,
            hold=response.hold if isinstance(response, HeldResponse) else None,
            route=request.resolver_match.route if request.resolver_match else "other",
        )


def _connected(work: Callable[..., T], *arguments: Any) -> T:
    prepare_connection()
    return work(*arguments)


def _chunks_of(response: StreamingHttpResponse) -> Iterator[bytes]:
    try:
        yield from response
    finally:
        if file := getattr(response, "file_to_stream", None):
            file.close()
