"""Asking Django: on whose account, in which lane, and whether at all."""

import hashlib
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from cachetools import LRUCache
from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import get_language, gettext_lazy, override

from bergen_core.api.problems import Problem
from bergen_core.db.deadlines import prepare_connection
from bergen_core.realtime.calls import Call, Environ
from bergen_core.realtime.gateway import Answer, Gateway
from bergen_core.realtime.lanes import Lane
from bergen_core.realtime.long_poll import POLL_CONTEXT_KEY, PollContext
from bergen_core.realtime.middleware import REFUSAL_KEY
from bergen_core.realtime.pool import FairPool

T = TypeVar("T")

MOST_QUEUED = 1000
MOST_QUEUED_HEAVY = 100
# A read that took this much of the processor is heavy the next time that its caller asks.
_HEAVY_SECONDS = 0.05
_SMALL_REQUEST_BYTES = 4096
_LARGE_REQUESTS_BYTES = 32 * 1024 * 1024


class Dispatcher:
    def __init__(self) -> None:
        self._django = Gateway()
        self._pools = {
            lane: FairPool(lane, settings.WEB_THREADS if lane is Lane.PLAY else 1) for lane in Lane
        }
        self._users_by_credentials: LRUCache[bytes, Hashable] = LRUCache(50_000)
        self._heavy_reads: LRUCache[tuple[Hashable, str], bool] = LRUCache(1000)
        self._large_bytes = 0

    async def ask(self, call: Call) -> Answer:
        """A request's first answer. Raises a `Problem` if there is no room for it."""
        caller = self._caller_of(call)
        lane = self._lane_of(call, caller)
        most = MOST_QUEUED_HEAVY if lane is Lane.HEAVY else MOST_QUEUED
        if settings.RATE_LIMITS and self._pools[lane].backlog_of(caller) >= most:
            detail = gettext_lazy("You have {most} such requests unanswered. Wait for those first.")
            raise Problem("rate_limited", format_lazy(detail, most=most), retry_after=2)
        with self._room_for(call):
            answer = await self._ask(call, caller, {POLL_CONTEXT_KEY: PollContext()})
        if answer.identity:
            self._users_by_credentials[_credentials_of(call)] = answer.identity.user_id
        return answer

    async def ask_again(self, call: Call, changes: Environ, *, is_shared: bool) -> Answer:
        """For a held request. An answer that many share must not wait in the line of one."""
        try:
            return await self._ask(call, "shared" if is_shared else self._caller_of(call), changes)
        except Problem as problem:
            return await self.refuse(call, problem)

    async def refuse(self, call: Call, problem: Problem) -> Answer:
        """Through Django, so that a refusal has the CORS headers of any other answer."""
        refusing = partial(self._django.answer, call, {REFUSAL_KEY: problem})
        return await self._pools[Lane.INSTANT].run("refusals", refusing)

    async def pull(self, call: Call, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        # A thread is taken for each chunk, never for the time a slow client takes to read it.
        pool, caller = self._pools[call.route.lane], self._caller_of(call)
        read = partial(_connected, partial(next, chunks, None))
        while (chunk := await pool.run(caller, read)) is not None:
            yield chunk

    async def run(self, name: str, work: Callable[[], T], lane: Lane = Lane.PLAY) -> T:
        """The process's own work, which waits for a thread just as a caller's would."""
        return await self._pools[lane].run(name, partial(_connected, work))

    async def run_for(self, caller: Hashable, work: Callable[[], T], lane: Lane = Lane.PLAY) -> T:
        """Work that a socket asks for, which takes its turn with that caller's requests."""
        in_their_language = override(get_language())(work)
        return await self._pools[lane].run_soon(caller, partial(_connected, in_their_language))

    async def _ask(self, call: Call, caller: Hashable, changes: Environ) -> Answer:
        pool = self._pools[self._lane_of(call, caller)]
        answer = await pool.run_soon(caller, partial(self._django.answer, call, changes))
        if call.is_read and answer.cpu_seconds > _HEAVY_SECONDS:
            self._heavy_reads[caller, call.route.pattern] = True
        elif call.is_read:
            self._heavy_reads.pop((caller, call.route.pattern), None)
        return answer

    def _caller_of(self, call: Call) -> Hashable:
        """A token counts only once Django has accepted it, so making some up gains nothing."""
        if "HTTP_AUTHORIZATION" not in call.environ:
            return call.address
        return self._users_by_credentials.get(_credentials_of(call), (call.address, "unproven"))

    def _lane_of(self, call: Call, caller: Hashable) -> Lane:
        was_heavy = call.is_read and (caller, call.route.pattern) in self._heavy_reads
        if call.route.lane is Lane.PLAY and was_heavy:
            return Lane.HEAVY
        if call.route.lane is Lane.INSTANT and "HTTP_AUTHORIZATION" in call.environ:
            # Checking a token takes the database.
            return Lane.MONITORING
        return call.route.lane

    @contextmanager
    def _room_for(self, call: Call) -> Iterator[None]:
        size = call.size if call.size > _SMALL_REQUEST_BYTES else 0
        if self._large_bytes + size > _LARGE_REQUESTS_BYTES:
            raise Problem(
                "unavailable", gettext_lazy("Too many large requests are waiting."), retry_after=2
            )
        self._large_bytes += size
        try:
            yield
        finally:
            self._large_bytes -= size


def _credentials_of(call: Call) -> bytes:
    # A digest, so that no token is kept.
    return hashlib.blake2s(call.environ.get("HTTP_AUTHORIZATION", "").encode()).digest()


def _connected(work: Callable[[], T]) -> T:
    prepare_connection()
    return work()
