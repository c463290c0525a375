"""Holding a request without a thread, and asking Django again when there may be news."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from bergen_api import metrics
from bergen_api.edge.calls import Call, question_in
from bergen_api.edge.threads import Answer, Threads
from bergen_api.edge.waker import Waker
from bergen_core.realtime.long_poll import Hold, PollContext

_COMMENT_SECONDS = 15
_COMMENT = b": keep-alive\n\n"


class Holder:
    def __init__(self, threads: Threads, waker: Waker) -> None:
        self._threads = threads
        self._waker = waker
        self._held: Counter[str] = Counter()
        self._asks: dict[object, tuple[asyncio.Future[Answer], int]] = {}

    def has_room(self, hold: Hold) -> bool:
        return all(self._held[holder] < most for holder, most in hold.allowances.items())

    @contextmanager
    def place_for(self, hold: Hold) -> Iterator[None]:
        self._held.update(hold.allowances.keys())
        try:
            with metrics.WAITING.track_inprogress():
                yield
        finally:
            for holder in hold.allowances:
                self._held[holder] -= 1
                if not self._held[holder]:
                    del self._held[holder]

    async def long_poll(self, call: Call, first: Hold, since: int) -> Answer:
        hold, ends = first, time.monotonic() + (first.seconds or 0)
        while True:
            changed = await self._wait(first, hold, since, ends - time.monotonic())
            is_over = not changed or time.monotonic() >= ends or self._waker.is_closed
            asking = PollContext("expired" if is_over else "woken", hold.resume)
            answer, since = await self._ask_again(call, asking, first, hold, changed)
            if answer.hold is None:
                return answer
            hold = answer.hold

    async def stream(self, call: Call, first: Answer, since: int) -> AsyncIterator[bytes]:
        """Each answer's body in turn, until one comes without a hold."""
        assert first.hold
        hold = first.hold
        # Something is sent at once, since some clients show no response until its body begins.
        yield first.body or _COMMENT
        comment_at = time.monotonic() + _COMMENT_SECONDS
        while not self._waker.is_closed:
            changed = await self._wait(first.hold, hold, since, comment_at - time.monotonic())
            if not changed:
                yield _COMMENT
                comment_at = time.monotonic() + _COMMENT_SECONDS
                continue
            asking = PollContext("woken", hold.resume)
            answer, since = await self._ask_again(call, asking, first.hold, hold, changed)
            if answer.status == 503:
                # The stamps are still stale, so this is woken again when the database is back.
                continue
            if answer.status == 200 and answer.body:
                yield answer.body
            if answer.hold is None:
                return
            hold = answer.hold

    async def _wait(self, first: Hold, hold: Hold, since: int, seconds: float) -> set[str]:
        stamps = {**hold.stamps, first.token_topic: 1} if first.token_topic else hold.stamps
        return await self._waker.wait(stamps, since, max(seconds, 0))

    async def _ask_again(
        self, call: Call, asking: PollContext, first: Hold, hold: Hold, changed: set[str]
    ) -> tuple[Answer, int]:
        """Django's answer, and the waker's clock when it was asked for."""
        is_revoked = first.token_topic in changed
        environ = call.environ(asking, anonymous=hold.shared and not is_revoked)
        question = (*question_in(environ), is_revoked)
        if question not in self._asks:
            asked = self._threads.ask(environ, call.id)
            self._asks[question] = asked, self._waker.clock
            asked.add_done_callback(lambda _: self._asks.pop(question))
        asked, since = self._asks[question]
        # Shielded, since one client hanging up must not cancel everybody's answer.
        return await asyncio.shield(asked), since
