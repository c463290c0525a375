"""Who is waiting for which topics. Lives on the event loop."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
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
    """The versions that one client has, and the topics that have changed since."""

    def __init__(self) -> None:
        self.versions: Versions = {}
        self.changed: set[str] = set()
        self._woken: asyncio.Future[None] | None = None

    def wake(self, *changed: str) -> None:
        self.changed.update(changed)
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    async def wait(self, seconds: float) -> None:
        """Until a topic has changed, the time has run out, or the service is stopping."""
        if self.changed:
            return
        loop = asyncio.get_running_loop()
        self._woken = loop.create_future()
        timer = loop.call_later(seconds, self.wake)
        try:
            await self._woken
        finally:
            timer.cancel()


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
        watch = Watch()
        self.add(watch, versions, since)
        try:
            if not self.is_closed:
                await watch.wait(seconds)
        finally:
            self.remove(watch, versions)
        return watch.changed

    def add(self, watch: Watch, versions: Versions, since: int) -> None:
        """Watch these topics too, or at these later versions, which were read after `since`."""
        watch.versions |= versions
        for topic, version in versions.items():
            self._watches[topic].add(watch)
            # A change may have come between that read and now.
            if (heard := self._heard_of(topic)).clock > since and heard.is_news_to(version):
                watch.wake(topic)

    def remove(self, watch: Watch, topics: Iterable[str]) -> None:
        for topic in watch.versions.keys() & topics:
            del watch.versions[topic]
            self._watches[topic].discard(watch)
            if not self._watches[topic]:
                del self._watches[topic]

    def wake(self, notice: Notice) -> None:
        self.clock += 1
        for topic in notice.topics:
            # Notices may come out of order.
            version = max(notice.versions.get(topic, math.inf), self._heard_of(topic).version)
            heard = self._recent[topic] = _Heard(self.clock, version)
            for watch in self._watches.get(topic, ()):
                if heard.is_news_to(watch.versions[topic]):
                    watch.wake(topic)

    def news_of(self, versions: Versions) -> frozenset[tuple[str, float]]:
        return frozenset(
            (topic, heard.version)
            for topic, version in versions.items()
            if (heard := self._heard_of(topic)).is_news_to(version)
        )

    def watched(self) -> list[str]:
        return list(self._watches)

    def wake_stale(self, versions: Versions, since: int) -> None:
        """Wake those who missed a notice, by the versions that were read after `since`."""
        for topic, version in versions.items():
            if self._heard_of(topic).clock > since:
                continue
            for watch in self._watches.get(topic, ()):
                if watch.versions[topic] != version:
                    watch.wake(topic)

    def forget_old_notices(self) -> None:
        self._older, self._recent = self._recent, {}

    def close(self) -> None:
        self.is_closed = True
        for watches in self._watches.values():
            for watch in watches:
                watch.wake()

    def _heard_of(self, topic: str) -> _Heard:
        return self._recent.get(topic) or self._older.get(topic) or _Heard()
