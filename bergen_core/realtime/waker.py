"""Who is waiting for which topics. Lives on the event loop."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable

from bergen_core.realtime.topics import Versions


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
        self._recent: dict[str, int] = {}
        self._older: dict[str, int] = {}

    async def wait(self, versions: Versions, since: int, seconds: float) -> set[str]:
        """The topics that changed. Empty if the time ran out, or the service is stopping."""
        # A change may have come between Django's read and now.
        missed = {t for t in versions if self._recent.get(t, self._older.get(t, 0)) > since}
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

    def wake(self, topics: Iterable[str]) -> None:
        self.clock += 1
        for topic in topics:
            self._recent[topic] = self.clock
            for watch in self._watches.get(topic, ()):
                watch.end(topic)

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
