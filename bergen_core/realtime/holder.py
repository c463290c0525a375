"""Holding a request without a thread, and asking Django again when there may be news."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import contextmanager

from django.conf import settings
from msgspec import Struct

from bergen_core.api.renderers import JsonRenderer, tag_headers, to_json
from bergen_core.realtime.calls import Call, Environ
from bergen_core.realtime.dispatcher import Dispatcher
from bergen_core.realtime.gateway import Answer
from bergen_core.realtime.long_poll import POLL_CONTEXT_KEY, Hold, PollContext
from bergen_core.realtime.topics import TOKEN_KIND, Versions, topic
from bergen_core.realtime.waker import Waker

HELD_BY_TOKEN = 100
HELD_BY_ADDRESS = 500

_COMMENT_SECONDS = 15
_COMMENT = b": keep-alive\n\n"
# All that a held request's later answers depend on, but for its query.
_DECIDING = (
    "REQUEST_METHOD",
    "PATH_INFO",
    "HTTP_ACCEPT_ENCODING",
    "HTTP_AUTHORIZATION",
    "HTTP_IF_NONE_MATCH",
    "HTTP_ORIGIN",
    POLL_CONTEXT_KEY,
)
# The edge keeps the time, so later answers do not depend on how long a client would wait.
_WAIT_PARAMETER = re.compile(r"(?:^|&)wait=[^&]*")


class Holder:
    def __init__(self, dispatcher: Dispatcher, waker: Waker) -> None:
        self._dispatcher = dispatcher
        self._waker = waker
        self._places: Counter[Hashable] = Counter()
        self._asks: dict[object, tuple[asyncio.Task[Answer], int]] = {}
        self.held: dict[Call, Answer] = {}

    def has_room(self, call: Call, first: Answer) -> bool:
        limits = _limits_on(call, first)
        return not settings.RATE_LIMITS or all(self._places[who] < limits[who] for who in limits)

    @contextmanager
    def place_for(self, call: Call, first: Answer) -> Iterator[None]:
        limits = _limits_on(call, first)
        self._places.update(limits.keys())
        self.held[call] = first
        try:
            yield
        finally:
            del self.held[call]
            for who in limits:
                self._places[who] -= 1
                if not self._places[who]:
                    del self._places[who]

    async def long_poll(self, call: Call, first: Answer, since: int) -> Answer:
        assert first.hold
        if path := first.hold.then_get:
            call.become_get(path)
        answer, token = first, _token_versions(first)
        ends = time.monotonic() + (first.hold.seconds or 0)
        while hold := answer.hold:
            changed = await self._waker.wait(hold.versions | token, since, ends - time.monotonic())
            is_over = not changed or time.monotonic() >= ends or self._waker.is_closed
            news = self._waker.news_of(hold.versions)
            is_plain = "HTTP_IF_NONE_MATCH" not in call.environ and not changed & token.keys()
            if is_plain and not is_over and hold.revisit and (revisited := hold.revisit(news)):
                answer = _revisited(first, revisited)
                continue
            context = PollContext("expired" if is_over else "woken", hold.resume, news)
            answer, since = await self._ask_again(call, context, hold, changed & token.keys())
        return _after_write(first, answer) if path else answer

    async def stream(self, call: Call, first: Answer, since: int) -> AsyncIterator[bytes]:
        """Each answer's body in turn, until one comes without a hold."""
        hold, token = first.hold, _token_versions(first)
        # Something is sent at once, since some clients show no response until its body begins.
        yield first.body or _COMMENT
        comment_at = time.monotonic() + _COMMENT_SECONDS
        while hold and not self._waker.is_closed:
            quiet = comment_at - time.monotonic()
            if changed := await self._waker.wait(hold.versions | token, since, quiet):
                context = PollContext("woken", hold.resume, self._waker.news_of(hold.versions))
                answer, since = await self._ask_again(call, context, hold, changed & token.keys())
                if answer.status == 200 and answer.body:
                    yield answer.body
                # After a 503 the versions are still stale, so this is soon woken again.
                hold = hold if answer.status == 503 else answer.hold
            else:
                yield _COMMENT
                comment_at = time.monotonic() + _COMMENT_SECONDS

    async def _ask_again(
        self, call: Call, context: PollContext, hold: Hold, revoked: set[str]
    ) -> tuple[Answer, int]:
        """Django's answer, and the waker's clock when it was asked for.

        Held requests with the same question share one answer.
        """
        is_shared = hold.shared and not revoked
        changes = {POLL_CONTEXT_KEY: context, **({"HTTP_AUTHORIZATION": ""} if is_shared else {})}
        environ: Environ = call.environ | changes
        query = _WAIT_PARAMETER.sub("", environ["QUERY_STRING"])
        question = (query, call.language, *[environ.get(name, "") for name in _DECIDING], *revoked)
        if question not in self._asks:
            asking = self._dispatcher.ask_again(call, changes, is_shared=is_shared)
            asked = asyncio.create_task(asking)
            self._asks[question] = asked, self._waker.clock
            asked.add_done_callback(lambda _: self._asks.pop(question))
        asked, since = self._asks[question]
        # Shielded, since one client hanging up must not cancel everybody's answer.
        return await asyncio.shield(asked), since


def _limits_on(call: Call, first: Answer) -> dict[Hashable, int]:
    limits: dict[Hashable, int] = {call.address: HELD_BY_ADDRESS}
    if first.identity:
        limits[first.identity.token_id] = HELD_BY_TOKEN
    return limits


def _revisited(first: Answer, outcome: Struct | Hold) -> Answer:
    """The request's first pass through Django has given it all its other headers."""
    if isinstance(outcome, Hold):
        return first._replace(hold=outcome)
    body = to_json(outcome)
    headers = dict(first.headers) | {"Content-Type": JsonRenderer.media_type} | tag_headers(body)
    return first._replace(headers=[*headers.items()], body=body, hold=None)


def _after_write(written: Answer, read: Answer) -> Answer:
    if read.status != 200:
        return written
    return read._replace(headers=[*dict(written.headers + read.headers).items()])


def _token_versions(first: Answer) -> Versions:
    """Every hold also waits on its token, so that revoking that ends it."""
    return {topic(TOKEN_KIND, first.identity.token_id): True} if first.identity else {}
