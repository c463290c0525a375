"""Who is waiting for which topics. Lives on the event loop."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable


class Watch:
    def __init__(self, stamps: dict[str, int]) -> None:
        self.stamps = stamps
        self.changed: set[str] = set()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def end(self) -> None:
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

    async def wait(self, stamps: dict[str, int], since: int, seconds: float) -> set[str]:
        """The topics that changed. Empty if the time ran out, or the service is stopping."""
        # A change may have come between Django's read and now.
        missed = {t for t in stamps if self._recent.get(t, self._older.get(t, 0)) > since}
        if missed or self.is_closed:
            return missed
        watch = Watch(stamps)
        for topic in stamps:
            self._watches[topic].add(watch)
        timer = asyncio.get_running_loop().call_later(seconds, watch.end)
        try:
            await watch.ended
        finally:
            timer.cancel()
            for topic in stamps:
                self._watches[topic].discard(watch)
                if not self._watches[topic]:
                    del self._watches[topic]
        return watch.changed

    def wake(self, topics: Iterable[str]) -> None:
        self.clock += 1
        for topic in topics:
            self._recent[topic] = self.clock
            for watch in self._watches.get(topic, ()):
                watch.changed.add(topic)
                watch.end()

    def watched(self) -> list[str]:
        return list(self._watches)

    def wake_stale(self, stamps: dict[str, int]) -> None:
        """Wake those who missed a notice, going by the stamps just read from the database."""
        for topic, stamp in stamps.items():
            for watch in self._watches.get(topic, ()):
                if watch.stamps[topic] != stamp:
                    watch.changed.add(topic)
                    watch.end()

    def forget_old_notices(self) -> None:
        self._older, self._recent = self._recent, {}

    def close(self) -> None:
        self.is_closed = True
        for watches in self._watches.values():
            for watch in watches:
                watch.end()
