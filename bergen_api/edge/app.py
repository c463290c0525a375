"""The ASGI application."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.utils.http import http_date

from bergen_api import metrics
from bergen_api.edge import background
from bergen_api.edge.calls import Call, Message, Receive, Send
from bergen_api.edge.holder import Holder
from bergen_api.edge.threads import Answer, Threads
from bergen_api.edge.waker import Waker
from bergen_core.realtime import notices
from bergen_core.realtime.long_poll import PollContext

logger = logging.getLogger("bergen.requests")

_KNOWN_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_HUNG_UP = 499


class Edge:
    def __init__(self) -> None:
        self._threads = Threads()
        self._waker = Waker()
        self._holder = Holder(self._threads, self._waker)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        began, call = time.perf_counter(), Call(scope, receive)
        if not await call.read_body():
            return
        since = self._waker.clock
        answer = await self._threads.ask(call.environ(PollContext()), call.id)
        if answer.hold and not self._holder.has_room(answer.hold):
            answer = await self._threads.ask(call.environ(PollContext("crowded")), call.id)

        if answer.hold:
            with self._holder.place_for(answer.hold):
                status = await _unless_hung_up(call, self._hold(call, answer, since, send))
        elif answer.chunks:
            sending = _send_parts(call, answer, self._pulled(answer.chunks), send)
            status = await _unless_hung_up(call, sending)
        else:
            status = await _send_whole(call, answer, send)
            metrics.REQUEST_SECONDS.observe(time.perf_counter() - began)
        _report(call, answer.route, status, time.perf_counter() - began)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        await self._threads.warm_up()
        notices.listeners.append(lambda notice: loop.call_soon_threadsafe(self._hear, notice))
        work = [
            background.keep_pulse(self._threads),
            background.catch_lost_notices(self._threads, self._waker),
            *([background.hear_other_processes(self._hear)] if settings.REDIS_URL else []),
        ]
        tasks = [asyncio.create_task(routine) for routine in work]
        try:
            yield
        finally:
            notices.listeners.clear()
            for task in tasks:
                task.cancel()

    def release_clients(self) -> None:
        """Answer every long poll and close every stream, now and from here on."""
        self._waker.close()

    def _hear(self, notice: notices.Notice) -> None:
        self._waker.wake(notice.topics)
        metrics.count_notice(notice)

    async def _hold(self, call: Call, first: Answer, since: int, send: Send) -> int:
        assert first.hold
        if first.hold.seconds is None:
            return await _send_parts(call, first, self._holder.stream(call, first, since), send)
        return await _send_whole(call, await self._holder.long_poll(call, first.hold, since), send)

    async def _pulled(self, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        # A thread is taken for each chunk, never for the time a slow client takes to read it.
        while (chunk := await self._threads.run(next, chunks, None)) is not None:
            yield chunk


async def _unless_hung_up(call: Call, sending: Coroutine[Any, Any, int]) -> int:
    work, hang_up = asyncio.create_task(sending), asyncio.create_task(call.hung_up())
    try:
        await asyncio.wait([work, hang_up], return_when=asyncio.FIRST_COMPLETED)
        return work.result() if work.done() else _HUNG_UP
    finally:
        work.cancel()
        hang_up.cancel()


async def _send_whole(call: Call, answer: Answer, send: Send) -> int:
    headers = [header for header in answer.headers if header[0] != b"Content-Length"]
    if answer.status not in (204, 304):
        headers.append((b"Content-Length", b"%d" % len(answer.body)))
    await send(_start(call, answer.status, headers))
    await send({"type": "http.response.body", "body": answer.body})
    return answer.status


async def _send_parts(call: Call, answer: Answer, parts: AsyncIterator[bytes], send: Send) -> int:
    await send(_start(call, answer.status, answer.headers))
    if call.method != "HEAD":
        async for part in parts:
            await send({"type": "http.response.body", "body": part, "more_body": True})
    await send({"type": "http.response.body"})
    return answer.status


def _start(call: Call, status: int, headers: list[tuple[bytes, bytes]]) -> Message:
    headers = [
        *headers,
        (b"Date", _http_date(int(time.time()))),
        (b"X-Request-ID", call.id.encode()),
    ]
    return {"type": "http.response.start", "status": status, "headers": headers}


@lru_cache(maxsize=1)
def _http_date(second: int) -> bytes:
    return http_date(second).encode()


def _report(call: Call, route: str, status: int, seconds: float) -> None:
    method = call.method if call.method in _KNOWN_METHODS else "other"
    metrics.REQUESTS.labels(method, route, status).inc()
    # No query string: a careless client may have put its token there.
    fields = {
        "request_id": call.id,
        "method": method,
        "path": call.path[:200],
        "status": status,
        "ms": round(seconds * 1000, 1),
    }
    logger.info("request", extra={"fields": fields})
