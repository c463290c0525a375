"""Rate limits: atomic counters in fixed windows, shared through Redis while it answers."""

import hashlib
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy, gettext_noop
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from bergen_core import redis_link
from bergen_core.addresses import network_of
from bergen_core.api.problems import Problem
from bergen_core.realtime import long_poll


class Rate(NamedTuple):
    complaint: str
    limit: int
    seconds: int
    # A process tells Redis of uses in batches of this many, so each may let that many more by.
    batch: int = 1

    def window_end(self, now: int) -> int:
        return (now // self.seconds + 1) * self.seconds


Counted = tuple[Rate, str]

REQUESTS_BY_TOKEN = Rate(gettext_noop("Too many requests with one token"), 1000, 10, batch=50)
REQUESTS_BY_ADDRESS = Rate(gettext_noop("Too many requests from one address"), 3000, 10, batch=50)


def spend(counted: Sequence[Counted], uses: int = 1) -> None:
    """Count uses of each rate. If any would pass its limit, count none and refuse with 429."""
    if not settings.RATE_LIMITS:
        return
    now = int(time.time())
    passed = [rate for rate, who in counted if _add(rate, who, uses, now) > rate.limit]
    if not passed:
        return
    for rate, who in counted:
        _add(rate, who, -uses, now)
    rate = max(passed, key=lambda rate: rate.window_end(now))
    wait = rate.window_end(now) - now
    # Lazy, since moves from several sockets are counted together.
    detail = format_lazy(
        gettext_lazy("{complaint}: {limit} in {seconds} s. Wait {wait} s."),
        complaint=gettext_lazy(rate.complaint),
        limit=rate.limit,
        seconds=rate.seconds,
        wait=wait,
    )
    raise Problem("rate_limited", detail, retry_after=wait)


def refund(counted: Sequence[Counted], uses: int = 1) -> None:
    if settings.RATE_LIMITS:
        for rate, who in counted:
            _add(rate, who, -uses, int(time.time()))


def request_rates(request: HttpRequest) -> list[Counted]:
    words = request.META.get("HTTP_AUTHORIZATION", "").split()
    return rates_of_caller(address_of(request), words[-1] if words else None)


def rates_of_caller(address: str, token: str | None) -> list[Counted]:
    by_token = [(REQUESTS_BY_TOKEN, token)] if token else []
    return [(REQUESTS_BY_ADDRESS, address), *by_token]


def address_of(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


@dataclass(slots=True)
class _Count:
    total: int = 0
    # The part of the total that Redis has not been told.
    untold: int = 0


_counts: dict[int, defaultdict[bytes, _Count]] = {}
_counting = threading.Lock()


def _add(rate: Rate, who: str, amount: int, now: int) -> int:
    """The total in the window that holds `now`."""
    end = rate.window_end(now)
    # A digest, so that no token or name is kept.
    digest = hashlib.blake2s(f"{rate.complaint}|{who}".encode(), digest_size=12).digest()
    with _counting:
        for past in [past for past in _counts if past <= now]:
            del _counts[past]
        count = _counts.setdefault(end, defaultdict(_Count))[digest]
        count.total += amount
        count.untold += amount
        total, untold = count.total, count.untold
        if not settings.REDIS_URL or abs(untold) < rate.batch:
            return total
        count.untold = 0
    shared = redis_link.attempt(
        partial(_add_in_redis, f"bergen:rate:{digest.hex()}:{end}", untold, end - now + 1)
    )
    if shared is None:
        return total
    with _counting:
        count.total = shared + count.untold
    return shared


def _add_in_redis(key: str, amount: int, seconds: int) -> int:
    commands = redis_link.client().pipeline()
    commands.incrby(key, amount)
    commands.expire(key, seconds)
    return int(commands.execute()[0])


class RequestThrottle(BaseThrottle):
    """Counts each request once, however often it is woken. The refusal names the limit."""

    def allow_request(self, request: Request, view: object) -> bool:
        if long_poll.poll_context(request).reason == "first":
            spend(request_rates(request))
        return True
