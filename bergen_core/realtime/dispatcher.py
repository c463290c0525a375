"""Asking Django, which runs in a fixed set of threads, each with its own database connection."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from bergen_core import logs
from bergen_core.api.problems import Problem
from bergen_core.db.deadlines import prepare_connection
from bergen_core.realtime.calls import Call, Environ, Headers
from bergen_core.realtime.long_poll import POLL_CONTEXT_KEY, Hold, PollContext
from bergen_core.realtime.middleware import OUTCOME_KEY, REFUSAL_KEY, Outcome

T = TypeVar("T")


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes
    # Set in place of `body` for a file or an export.
    chunks: Iterator[bytes] | None
    hold: Hold | None
    outcome: Outcome


class Dispatcher:
    def __init__(self) -> None:
        self._django = WSGIHandler()
        self._pool = ThreadPoolExecutor(settings.WEB_THREADS, thread_name_prefix="web")

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, _connected, work)

    async def ask(self, call: Call, context: PollContext, **changes: Any) -> Answer:
        environ = {**call.environ, POLL_CONTEXT_KEY: context, **changes}
        return await self.run(partial(self._answer, call, environ))

    async def refuse(self, call: Call, problem: Problem) -> Answer:
        """Through Django, so that a refusal has the CORS headers of any other answer."""
        return await self.ask(call, PollContext(), **{REFUSAL_KEY: problem})

    async def pull(self, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        # A thread is taken for each chunk, never for the time a slow client takes to read it.
        while (chunk := await self.run(partial(next, chunks, None))) is not None:
            yield chunk

    def _answer(self, call: Call, environ: Environ) -> Answer:
        headers: Headers = []
        environ["wsgi.input"] = io.BytesIO(call.body)
        logged = logs.request_id.set(call.id)
        try:
            response: Any = self._django(environ, lambda _, sent: headers.extend(sent))  # type: ignore[arg-type]
        finally:
            logs.request_id.reset(logged)
        chunks = _chunks_of(response)
        # Begun now, so that the response is closed even if it is dropped unread.
        next(chunks)
        return Answer(
            response.status_code,
            headers,
            body=b"" if response.streaming else b"".join(chunks),
            chunks=chunks if response.streaming else None,
            hold=getattr(response, "hold", None),
            outcome=environ.get(OUTCOME_KEY, Outcome()),
        )


def _connected(work: Callable[[], T]) -> T:
    prepare_connection()
    return work()


def _chunks_of(response: Any) -> Iterator[bytes]:
    # Closing is what sends Django's `request_finished`.
    with closing(response):
        yield b""
        yield from response
