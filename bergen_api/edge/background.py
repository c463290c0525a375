"""What a web process does in the background, for as long as it serves."""

import asyncio
import logging
from collections.abc import Callable

import redis.asyncio
from django.conf import settings
from django.db import Error as DatabaseError

from bergen_api.edge.threads import Threads
from bergen_api.edge.waker import Waker
from bergen_core.realtime import notices
from bergen_core.times import now
from games.play.selectors.topic_versions import topic_versions_of
from games.play.services.sweep import record_heartbeat

logger = logging.getLogger(__name__)

_LOOK_AGAIN_SECONDS = 2
_QUIET_SECONDS = 5


async def keep_pulse(threads: Threads) -> None:
    """Clocks run only while some web process says that it can take moves."""
    while True:
        try:
            await threads.run(record_heartbeat, "web", now())
        except DatabaseError as error:
            logger.warning("the database is unavailable", exc_info=error)
        await asyncio.sleep(1)


async def catch_lost_notices(threads: Threads, waker: Waker) -> None:
    while True:
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        waker.forget_old_notices()
        if topics := waker.watched():
            try:
                waker.wake_stale(await threads.run(topic_versions_of, topics))
            except DatabaseError:
                continue


async def hear_other_processes(hear: Callable[[notices.Notice], None]) -> None:
    while True:
        try:
            await _subscribe(hear)
        except (redis.RedisError, OSError):
            await asyncio.sleep(0.5)


async def _subscribe(hear: Callable[[notices.Notice], None]) -> None:
    client = redis.asyncio.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, health_check_interval=_QUIET_SECONDS
    )
    async with client, client.pubsub(ignore_subscribe_messages=True) as channel:
        await channel.psubscribe(*notices.OTHER_CHANNELS)
        while True:
            if message := await channel.get_message(timeout=_QUIET_SECONDS):
                for notice in notices.notices_in(message["data"]):
                    hear(notice)
