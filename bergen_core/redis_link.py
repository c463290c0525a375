"""Redis only hurries and counts, so after one call fails, none is made until it is back."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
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
_FAILURES = (redis.RedisError, KombuError, OSError)
# Alive while Redis is away. A forked worker inherits no thread, and so finds out for itself.
_lookout = threading.Thread()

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
    """The call's result, or None if Redis is away. Only an outage's first callers wait for it."""
    global _lookout
    if _lookout.is_alive():
        return None
    try:
        return call()
    except _FAILURES as error:
        logger.warning("Redis is unavailable", extra={"fields": {"reason": str(error)}})
        lookout = threading.Thread(target=_wait_until_back, name="redis-lookout", daemon=True)
        lookout.start()
        _lookout = lookout
        return None


def _wait_until_back() -> None:
    while settings.REDIS_URL:
        time.sleep(_REST_SECONDS)
        with suppress(*_FAILURES):
            client().ping()
            return
