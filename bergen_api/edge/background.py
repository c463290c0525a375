"""What a web process does in the background, for as long as it serves."""

import asyncio
import gc
import logging
import signal
import threading
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.urls import get_resolver

from bergen_api import metrics
from bergen_api.workers import embedded_workers
from bergen_core.realtime import notices
from bergen_core.realtime.calls import Receive, Send
from bergen_core.realtime.dispatcher import Dispatcher
from bergen_core.realtime.holder import Holder
from bergen_core.realtime.lanes import Lane
from bergen_core.realtime.long_poll import users_waiting
from bergen_core.realtime.topics import TOKEN_KIND, topic_versions_of
from bergen_core.realtime.waker import Waker
from bergen_core.times import now
from games.lobby.services import restores
from games.models.upkeep import Part
from games.play.selectors import recent_tables
from games.play.services.heartbeat import record_heartbeat
from games.socket.session import Sockets
from players import presence
from players.tokens import usage

logger = logging.getLogger(__name__)

_TOPICS_IN_A_QUERY = 500
# A revoked token must end its connections within two seconds, even if the notice is lost.
_CHECK_SECONDS = 1.5
# Beside the tokens. Any more take turns, or checking them would fill the process.
_TOPICS_IN_A_CHECK = 5000
_STALL_SECONDS = 2


class Background:
    def __init__(
        self, dispatcher: Dispatcher, waker: Waker, holder: Holder, sockets: Sockets
    ) -> None:
        self._dispatcher = dispatcher
        self._waker = waker
        self._holder = holder
        self._sockets = sockets
        self._unchecked: list[str] = []

    async def serve_lifespan(self, receive: Receive, send: Send, *, with_workers: bool) -> None:
        await receive()
        loop = asyncio.get_running_loop()
        get_resolver().check()
        notices.listeners.append(lambda notice: loop.call_soon_threadsafe(self._hear, notice))
        # ASGI tells of a shutdown only once requests have ended, and held ones are waiting for us.
        _before_stopping(partial(loop.call_soon_threadsafe, self._waker.close))
        routines = [
            (1, self._beat),
            (_CHECK_SECONDS, self._catch_lost_notices),
            (20, self._tell_who_waits),
        ]
        for store_notes in (presence.store_notes, usage.store_notes):
            routines.append((1, partial(self._dispatcher.run, "notes", store_notes)))
        if settings.REDIS_URL:
            routines.append((1, partial(notices.hear_other_processes, self._hear)))
        # So that no request is answered from a restored database that has not been made safe.
        await _attempt(partial(self._dispatcher.run, "heartbeat", _record_pulse))
        with embedded_workers() if with_workers else nullcontext():
            tasks = [asyncio.create_task(_repeat(*routine)) for routine in routines]
            # What is loaded by now stays, and each full collection would stall moves to walk it.
            gc.freeze()
            await send({"type": "lifespan.startup.complete"})
            await receive()
            notices.listeners.clear()
            for task in tasks:
                task.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(_attempt(partial(self._record, "stopped")), _STALL_SECONDS)
        await send({"type": "lifespan.shutdown.complete"})

    def _hear(self, notice: notices.Notice) -> None:
        recent_tables.forget_outdated(notice)
        self._waker.wake(notice)
        metrics.count_notice(notice)

    async def _beat(self) -> None:
        """Clocks run only while some web process says that it can take moves."""
        stalling = asyncio.create_task(self._report_stall())
        try:
            await self._dispatcher.run("heartbeat", _record_pulse)
        finally:
            stalling.cancel()

    async def _report_stall(self) -> None:
        """Other web processes would otherwise keep the clocks running for this one's players."""
        await asyncio.sleep(_STALL_SECONDS)
        await _repeat(1, partial(self._record, "stalled"))

    async def _record(self, part: Part) -> None:
        await self._dispatcher.run(
            "heartbeat", lambda: record_heartbeat(part, now()), Lane.MONITORING
        )

    async def _catch_lost_notices(self) -> None:
        self._waker.forget_old_notices()
        watched = self._waker.watched()
        tokens = [topic for topic in watched if topic.startswith(f"{TOKEN_KIND}:")]
        others = self._unchecked or list({*watched} - {*tokens})
        topics, self._unchecked = tokens + others[:_TOPICS_IN_A_CHECK], others[_TOPICS_IN_A_CHECK:]
        for start in range(0, len(topics), _TOPICS_IN_A_QUERY):
            since = self._waker.clock
            read = partial(topic_versions_of, topics[start : start + _TOPICS_IN_A_QUERY])
            self._waker.wake_stale(await self._dispatcher.run("lost notices", read), since)

    async def _tell_who_waits(self) -> None:
        firsts = self._holder.held.values()
        user_ids = {first.identity.user_id for first in firsts if first.identity}
        if user_ids := user_ids | self._sockets.player_ids():
            tell = partial(users_waiting.send, Holder, user_ids=list(user_ids))
            await self._dispatcher.run("presence", tell)


def _record_pulse() -> None:
    at = now()
    restores.notice_move()
    record_heartbeat("web", at)


async def _repeat(seconds: float, routine: Callable[[], Awaitable[None]]) -> None:
    while True:
        await _attempt(routine)
        await asyncio.sleep(seconds)


async def _attempt(routine: Callable[[], Awaitable[None]]) -> None:
    try:
        await routine()
    except (OperationalError, InterfaceError) as error:
        logger.warning("the database is unavailable", exc_info=error)
    except Exception:
        logger.exception("background work failed")


def _before_stopping(callback: Callable[[], object]) -> None:
    """Runs ahead of the server's own handlers for the signals that stop it."""

    def handle(servers_handler: Callable[..., object], *arguments: object) -> None:
        callback()
        servers_handler(*arguments)

    # Python lets only its main thread handle signals.
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(handler := signal.getsignal(number)):
                signal.signal(number, partial(handle, handler))
