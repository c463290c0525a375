"""Who is waiting for which topics. Lives on the event loop."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from bergen_core.realtime.notices import Notice
from bergen_core.realtime.topics import Versions


class _Heard(NamedTuple):
    """The waker's clock at a topic's last notice, and the highest version that any has named."""

    clock: int = 0
    version: float = 0

    def is_news_to(self, version: Hashable) -> bool:
        return not isinstance(version, int) or self.version > version


class Watch:
    def __init__(self, versions: Versions) -> None:
        self.versions = versions
        self.changed: set[str] = set()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def end(self, *changed: str) -> None:
        self.changed.update(changed)
        if not self.ended.done():
            self.ended.set_result(None)


class Waker:
    def __init__(self) -> None:
        self.is_closed = False
        # Counts notices. Read it before asking Django, and give it to `wait` as `since`.
        self.clock = 0
        self._watches: dict[str, set[Watch]] = defaultdict(set)
        self._recent: dict[str, _Heard] = {}
        self._older: dict[str, _Heard] = {}

    async def wait(self, versions: Versions, since: int, seconds: float) -> set[str]:
        """The topics that changed. Empty if the time ran out, or the service is stopping."""
        # A change may have come between Django's read and now.
        missed = {
            topic
            for topic, version in versions.items()
            if (heard := self._heard_of(topic)).clock > since and heard.is_news_to(version)
        }
        if missed or self.is_closed:
            return missed
        watch = Watch(versions)
        for topic in versions:
            self._watches[topic].add(watch)
        timer = asyncio.get_running_loop().call_later(seconds, watch.end)
        try:
            await watch.ended
        finally:
            timer.cancel()
            for topic in versions:
                self._watches[topic].discard(watch)
                if not self._watches[topic]:
                    del self._watches[topic]
        return watch.changed

    def wake(self, notice: Notice) -> None:
        self.clock += 1
        for topic in notice.topics:
            # Notices may come out of order.
            version = max(notice.versions.get(topic, math.inf), self._heard_of(topic).version)
            heard = self._recent[topic] = _Heard(self.clock, version)
            for watch in self._watches.get(topic, ()):
                if heard.is_news_to(watch.versions[topic]):
                    watch.end(topic)

    def news_of(self, versions: Versions) -> frozenset[tuple[str, float]]:
        return frozenset(
            (topic, heard.version)
            for topic, version in versions.items()
            if (heard := self._heard_of(topic)).is_news_to(version)
        )

    def watched(self) -> list[str]:
        return list(self._watches)

    def wake_stale(self, versions: Versions) -> None:
        """Wake those who missed a notice, going by the versions just read from the database."""
        for topic, version in versions.items():
            for watch in self._watches.get(topic, ()):
                if watch.versions[topic] != version:
                    watch.end(topic)

    def forget_old_notices(self) -> None:
        self._older, self._recent = self._recent, {}

    def close(self) -> None:
        self.is_closed = True
        for watches in self._watches.values():
            for watch in watches:
                watch.end()

    def _heard_of(self, topic: str) -> _Heard:
        return self._recent.get(topic) or self._older.get(topic) or _Heard()
