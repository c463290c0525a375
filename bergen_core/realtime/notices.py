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

from bergen_core import redis_link

_THIS_PROCESS = secrets.token_hex(6)
_CHANNEL = f"bergen:notices:{_THIS_PROCESS}"
# Every channel but our own, whose notices have been heard already. A pattern has no "not", so
# there is one for each letter at which another process's name can first differ.
OTHER_CHANNELS = [
    f"bergen:notices:{_THIS_PROCESS[:place]}[^{letter}]*"
    for place, letter in enumerate(_THIS_PROCESS)
]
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


def notices_in(message: bytes) -> list[Notice]:
    return [Notice(*fields) for fields in orjson.loads(message)]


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
        message = orjson.dumps(batch, default=tuple)
        redis_link.attempt(partial(redis_link.client().publish, _CHANNEL, message))
        time.sleep(_GATHERING_SECONDS)
