"""The ASGI application."""

import logging
import time
from http import HTTPMethod

from django.utils.translation import gettext_lazy

from bergen_api import metrics
from bergen_api.edge.background import Background
from bergen_core.api.problems import Problem
from bergen_core.realtime.calls import Call, HungUp, Message, Receive, Send
from bergen_core.realtime.dispatcher import Dispatcher
from bergen_core.realtime.gateway import Answer
from bergen_core.realtime.holder import Holder
from bergen_core.realtime.sockets import Socket
from bergen_core.realtime.waker import Waker
from games.socket.session import Sockets

logger = logging.getLogger("bergen.requests")

_HUNG_UP = 499
_SOCKET_PATH = "/api/v1/socket"


class Edge:
    def __init__(self, *, with_workers: bool) -> None:
        self._with_workers = with_workers
        self._dispatcher = Dispatcher()
        self._waker = Waker()
        self._holder = Holder(self._dispatcher, self._waker)
        self._sockets = Sockets(self._dispatcher, self._waker)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            background = Background(self._dispatcher, self._waker, self._holder, self._sockets)
            await background.serve_lifespan(receive, send, with_workers=self._with_workers)
        elif scope["type"] == "http":
            began, call = time.perf_counter(), Call(scope, receive, send)
            # What stands if a download fails part way.
            status = 500
            try:
                status = await self._serve(call)
            except HungUp:
                status = _HUNG_UP
            finally:
                _report(call, status, time.perf_counter() - began)
        elif scope["type"] == "websocket":
            await self._serve_socket(Socket(scope, receive, send))

    async def _serve_socket(self, socket: Socket) -> None:
        began, is_ours = time.perf_counter(), socket.path.removesuffix("/") == _SOCKET_PATH
        status = 101 if is_ours and socket.has_allowed_origin() else 403
        try:
            if status == 101:
                with metrics.SOCKETS.track_inprogress():
                    await self._sockets.serve(socket)
            else:
                await socket.refuse()
        finally:
            seconds = round(time.perf_counter() - began, 1)
            fields = {
                "path": socket.path[:200],
                "status": status,
                "seconds": seconds,
                "player_id": socket.user_id,
            }
            logger.info("socket", extra={"fields": fields})

    async def _serve(self, call: Call) -> int:
        try:
            await call.read_body()
            return await call.unless_hung_up(self._answer(call))
        except Problem as problem:
            return await self._send(call, await self._dispatcher.refuse(call, problem))

    async def _answer(self, call: Call) -> int:
        began, since = time.perf_counter(), self._waker.clock
        answer = await self._dispatcher.ask(call)
        if answer.hold is None:
            metrics.REQUEST_SECONDS.observe(time.perf_counter() - began)
            return await self._send(call, answer)
        if not self._holder.has_room(call, answer):
            if answer.hold.then_get:
                # The write is committed, so it cannot be refused.
                return await self._send(call, answer)
            detail = gettext_lazy(
                "You hold too many waiting connections. Close some, or wait on the inbox."
            )
            raise Problem("rate_limited", detail, retry_after=5)
        with self._holder.place_for(call, answer), metrics.WAITING.track_inprogress():
            if answer.hold.seconds is not None:
                return await self._send(call, await self._holder.long_poll(call, answer, since))
            events = self._holder.stream(call, answer, since)
            await call.send_parts(answer.status, answer.headers, events)
            return answer.status

    async def _send(self, call: Call, answer: Answer) -> int:
        if answer.chunks:
            chunks = self._dispatcher.pull(call, answer.chunks)
            await call.send_parts(answer.status, answer.headers, chunks)
        else:
            await call.send_whole(answer.status, answer.headers, answer.body)
        return answer.status


def _report(call: Call, status: int, seconds: float) -> None:
    method = call.method if call.method in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, call.route.pattern, status).inc()
    # No query string: a careless client may have put its token there.
    fields = {
        "request_id": call.id,
        "method": method,
        "path": call.path[:200],
        "status": status,
        "ms": round(seconds * 1000, 1),
        "player_id": call.user_id,
    }
    logger.info("request", extra={"fields": fields})
