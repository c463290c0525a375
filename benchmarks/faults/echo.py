"""Delivering tasks twice, by watching Redis and pushing each queued message again."""

import contextlib
import threading
from collections.abc import Iterator

import redis


class Echo:
    def __init__(self, redis_url: str) -> None:
        self._client = redis.Redis.from_url(redis_url)
        self.repeated = 0

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        over = threading.Event()
        thread = threading.Thread(target=self._repeat_until, args=[over], daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()

    def _repeat_until(self, over: threading.Event) -> None:
        pushed = set()
        # Redis may be killed in the same outage.
        with contextlib.suppress(redis.RedisError), self._client.monitor() as monitor:
            while not over.is_set():
                command = monitor.next_command()["command"]
                if command.startswith("LPUSH ") and command not in pushed:
                    pushed.add(command)
                    _, queue, message = command.split(" ", 2)
                    # At the end that workers read, so that the two copies race.
                    self._client.rpush(queue, message)
                    self.repeated += 1
