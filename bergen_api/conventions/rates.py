"""Rate limits: atomic counters in fixed windows, in Redis if it answers and else in memory."""

import hashlib
import ipaddress
import math
import threading
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from bergen_api.conventions import redis_link
from bergen_api.conventions.problems import Problem


class Rate(NamedTuple):
    name: str
    limit: int
    seconds: int


Counted = tuple[Rate, str]

REQUESTS_BY_TOKEN = Rate("requests with one token", 1000, 10)
REQUESTS_BY_ADDRESS = Rate("requests from one address", 3000, 10)
SIGN_UPS = Rate("new accounts from one address", 60, 3600)
# An import writes all its moves in one transaction, which on SQLite holds up every other.
IMPORTED_MOVES = Rate("imported moves from one address", 30_000, 60)
FAILED_LOGINS_BY_NAME = Rate("failed logins for one name from one address", 10, 300)
FAILED_LOGINS_BY_ADDRESS = Rate("failed logins from one address", 50, 300)


def spend(counted: Sequence[Counted], uses: int = 1) -> None:
    """Count uses of each rate, and refuse with 429 if any is then over its limit."""
    if not settings.RATE_LIMITS:
        return
    for (rate, _), total in zip(counted, _add(counted, uses), strict=True):
        if total > rate.limit:
            wait = math.ceil(rate.seconds - time.time() % rate.seconds)
            detail = f"Too many {rate.name}: {rate.limit} in {rate.seconds} s. Wait {wait} s."
            raise Problem("rate_limited", detail, retry_after=wait)


def refund(counted: Sequence[Counted], uses: int = 1) -> None:
    if settings.RATE_LIMITS:
        _add(counted, -uses)


def request_rates(request: HttpRequest) -> list[Counted]:
    counted = [(REQUESTS_BY_ADDRESS, address_of(request))]
    if token := request.META.get("HTTP_AUTHORIZATION", "").split():
        counted.append((REQUESTS_BY_TOKEN, token[-1]))
    return counted


def address_of(request: HttpRequest) -> str:
    """The caller's address. An IPv6 subscriber has a whole /64, which counts as one."""
    address: str = request.META.get("REMOTE_ADDR", "")
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _add(counted: Sequence[Counted], amount: int) -> list[int]:
    now = time.time()
    # A key is a digest, so that no token or name is kept, and it ends with its window's end.
    windows = [
        (
            hashlib.blake2s(f"{rate.name}|{who}".encode(), digest_size=12).hexdigest(),
            (int(now) // rate.seconds + 1) * rate.seconds,
        )
        for rate, who in counted
    ]
    if settings.REDIS_URL and (totals := redis_link.attempt(lambda: _in_redis(windows, amount))):
        return totals
    return _in_memory(windows, amount, now)


def _in_redis(windows: list[tuple[str, int]], amount: int) -> list[int]:
    commands = redis_link.client().pipeline()
    for digest, end in windows:
        key = f"bergen:rate:{digest}:{end}"
        commands.incrby(key, amount).expire(key, end - int(time.time()) + 1)  # type: ignore[union-attr]
    return list(commands.execute()[::2])


_counters: dict[int, Counter[str]] = {}
_counting = threading.Lock()


def _in_memory(windows: list[tuple[str, int]], amount: int, now: float) -> list[int]:
    with _counting:
        for end in [end for end in _counters if end <= now]:
            del _counters[end]
        for digest, end in windows:
            _counters.setdefault(end, Counter())[digest] += amount
        return [_counters[end][digest] for digest, end in windows]
