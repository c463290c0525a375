"""Telling every web process that something changed. Woken clients read from the database."""

import contextlib
import os
import secrets
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from queue import SimpleQueue
from typing import NamedTuple

import msgspec
import redis.asyncio
from django.conf import settings

from bergen_core import redis_link

_CHANNEL = "bergen:notices"
# A lone notice goes at once. In a rush, those that follow within this time share a message.
_GATHERING_SECONDS = 0.01
_QUIET_SECONDS = 5


class Notice(NamedTuple):
    topics: Sequence[str]
    # For the metrics, which only web processes serve: who made each move, and the CPU's delay.
    movers: Sequence[str] = ()
    cpu_delay: float | None = None
    # For topics whose versions count up: the one reached. Whoever has that already sleeps on.
    versions: Mapping[str, int] = {}


class _Message(msgspec.Struct):
    sender: str
    notices: list[Notice]


class _Publisher:
    """Publishes from a thread of its own, so that no request waits for Redis."""

    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self.outbox: SimpleQueue[Notice] = SimpleQueue()
        threading.Thread(target=self._publish, name="notices", daemon=True).start()

    def _publish(self) -> None:
        while True:
            batch = [self.outbox.get()]
            batch += [self.outbox.get() for _ in range(self.outbox.qsize())]
            message = msgspec.json.encode(_Message(self.id, batch))
            redis_link.attempt(partial(redis_link.client().publish, _CHANNEL, message))
            time.sleep(_GATHERING_SECONDS)


listeners: list[Callable[[Notice], object]] = []


def announce(notice: Notice) -> None:
    for listener in listeners:
        listener(notice)
    if settings.REDIS_URL:
        _publisher_of(os.getpid()).outbox.put(notice)


async def hear_other_processes(hear: Callable[[Notice], None]) -> None:
    """Returns when Redis is lost."""
    own_id = _publisher_of(os.getpid()).id
    client = redis.asyncio.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, health_check_interval=_QUIET_SECONDS
    )
    with contextlib.suppress(redis.RedisError, OSError):
        async with client, client.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(_CHANNEL)
            while True:
                if received := await channel.get_message(timeout=_QUIET_SECONDS):
                    message = msgspec.json.decode(received["data"], type=_Message)
                    if message.sender != own_id:
                        for notice in message.notices:
                            hear(notice)


@cache
def _publisher_of(process_id: int) -> _Publisher:
    """By process, since a forked worker inherits no thread."""
    return _Publisher()
