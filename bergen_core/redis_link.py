"""Redis only hurries and counts, so a call that fails is given up, and so are the next few."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import redis
from django.conf import settings
from kombu.exceptions import KombuError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 0.3
_REST_SECONDS = 1.0
_resting_until = 0.0

T = TypeVar("T")


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=_TIMEOUT_SECONDS,
        socket_connect_timeout=_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )


def attempt(call: Callable[[], T]) -> T | None:
    """The call's result, or None if Redis is away. One request pays for one timeout at most."""
    global _resting_until
    if time.monotonic() < _resting_until:
        return None
    try:
        return call()
    except (redis.RedisError, KombuError, OSError) as error:
        logger.warning("Redis is unavailable", extra={"fields": {"reason": str(error)}})
        _resting_until = time.monotonic() + _REST_SECONDS
        return None
