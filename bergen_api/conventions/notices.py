"""Telling every web process that something changed. Woken clients read from the database."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

import orjson
from django.conf import settings

from bergen_api.conventions import redis_link

CHANNEL = "bergen:notices"
_THIS_PROCESS = secrets.token_hex(6).encode()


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
        message = _THIS_PROCESS + orjson.dumps(tuple(notice))
        redis_link.attempt(lambda: redis_link.client().publish(CHANNEL, message))


def from_elsewhere(message: bytes) -> Notice | None:
    """The notice in a message from Redis, unless this process has already heard it."""
    if message.startswith(_THIS_PROCESS):
        return None
    return Notice(*orjson.loads(message[len(_THIS_PROCESS) :]))
