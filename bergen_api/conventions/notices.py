"""Telling every web process that something changed. Woken clients read from the database."""

import os
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from queue import SimpleQueue
from typing import NamedTuple

import orjson
from django.conf import settings

from bergen_api.conventions import redis_link

CHANNEL = "bergen:notices"
_THIS_PROCESS = secrets.token_hex(6).encode()
# A lone notice goes at once. In a rush, those that follow within this time share a message.
_GATHERING_SECONDS = 0.01


class Notice(NamedTuple):
    topics: Sequence[str]
    # For the metrics, which only web processes serve: who made each move, and the CPU's delay.
    movers: Sequence[str] = ()
    cpu_delay: float | None = None


listeners: list[Callable[[Notice], object]] = []


def topic(kind: str, key: object) -> str:
    return f"{kind}:{key}"


def announce(notice: Notice) -> None:
    for listener in listeners:
        listener(notice)
    if settings.REDIS_URL:
        _outbox_of(os.getpid()).put(notice)


def from_elsewhere(message: bytes) -> list[Notice]:
    """The notices in a message from Redis, unless this process has already heard them."""
    if message.startswith(_THIS_PROCESS):
        return []
    return [Notice(*fields) for fields in orjson.loads(message[len(_THIS_PROCESS) :])]


@cache
def _outbox_of(process_id: int) -> SimpleQueue[Notice]:
    """By process, since a forked worker inherits no thread."""
    outbox: SimpleQueue[Notice] = SimpleQueue()
    threading.Thread(target=_publish, args=[outbox], name="notices", daemon=True).start()
    return outbox


def _publish(outbox: SimpleQueue[Notice]) -> None:
    while True:
        batch = [outbox.get()]
        batch += [outbox.get() for _ in range(outbox.qsize())]
        message = _THIS_PROCESS + orjson.dumps(batch, default=tuple)
        redis_link.attempt(partial(redis_link.client().publish, CHANNEL, message))
        time.sleep(_GATHERING_SECONDS)
