"""Telling every web process that something changed. A notice holds nothing that is shown."""

import contextlib
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

import msgspec
import redis.asyncio
from django.conf import settings

from bergen_core import redis_link
from bergen_core.gathering import gathering

# A stream, since a new Redis user may use keys but no channel.
STREAM = "bergen:notices"
_KEPT_MESSAGES = 1000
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


def _publish(batch: list[Notice]) -> None:
    message = msgspec.json.encode(_Message(_sender_id(os.getpid()), batch))
    append = partial(redis_link.client().xadd, STREAM, {"json": message}, maxlen=_KEPT_MESSAGES)
    redis_link.attempt(append)


_tell_other_processes = gathering("notices", _GATHERING_SECONDS, _publish)
listeners: list[Callable[[Notice], object]] = []


def announce(notice: Notice) -> None:
    for listener in listeners:
        listener(notice)
    if settings.REDIS_URL:
        _tell_other_processes(notice)


async def hear_other_processes(hear: Callable[[Notice], None]) -> None:
    """Returns when Redis is lost."""
    client = redis.asyncio.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=_QUIET_SECONDS + 1
    )
    with contextlib.suppress(redis.RedisError, OSError):
        async with client:
            newest = await client.xrevrange(STREAM, count=1)
            last_id = newest[0][0] if newest else b"0"
            while True:
                for _, entries in await client.xread(
                    {STREAM: last_id}, block=_QUIET_SECONDS * 1000
                ):
                    last_id = entries[-1][0]
                    for _, fields in entries:
                        _pass_on(fields[b"json"], hear)


def _pass_on(encoded: bytes, hear: Callable[[Notice], None]) -> None:
    message = msgspec.json.decode(encoded, type=_Message)
    if message.sender != _sender_id(os.getpid()):
        for notice in message.notices:
            hear(notice)


@cache
def _sender_id(process_id: int) -> str:
    """By process, or a forked worker would have its parent's."""
    return secrets.token_hex(8)
