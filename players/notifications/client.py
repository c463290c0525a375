"""The one HTTP client that sends to users' URLs. It waits on an event loop of its own."""

import asyncio
import os
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from django.utils.encoding import iri_to_uri
from django.utils.http import parse_http_date
from yarl import URL

from bergen_core.times import now
from players.notifications import addresses
from players.notifications.limits import ANSWER_TIME, LONGEST_RETRY_AFTER, MOST_UNDER_WAY


class Post(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes


class Answer(NamedTuple):
    status: int | None = None
    retry_after_seconds: float = 0
    # Why there is no status. Only the error's type: its text may quote the URL, often a secret.
    fault: str | None = None


def send(post: Post, then: Callable[[Answer], object]) -> None:
    """Returns at once. `then`, which must not block, later gets the answer."""

    async def send_and_report() -> None:
        then(await _answer_to(post))

    asyncio.run_coroutine_threadsafe(send_and_report(), _loop_of(os.getpid()))


async def _answer_to(post: Post) -> Answer:
    try:
        url = _as_written(post.url)
        # No connection is shared, so each is checked for the URL that it serves.
        guarded = partial(_guarded_socket, url.scheme)
        async with (
            asyncio.timeout(ANSWER_TIME.total_seconds()),
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(socket_factory=guarded),
                headers={"User-Agent": "Bergen"},
                auto_decompress=False,
                # A proxy would be the address that is checked.
                trust_env=False,
            ) as session,
            session.post(
                url, headers=post.headers, data=post.body, allow_redirects=False
            ) as answer,
        ):
            return Answer(answer.status, _seconds_asked(answer.headers.get("Retry-After", "")))
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return Answer(fault=type(error).__name__)


def _as_written(text: str) -> URL:
    """Left to itself yarl rewrites escapes such as `%2F`, which breaks a signed URL."""
    url, written = URL(text), urlsplit(iri_to_uri(text))
    return URL.build(
        scheme=url.scheme,
        authority=url.raw_authority,
        path=written.path,
        query_string=written.query,
        encoded=True,
    )


def _seconds_asked(retry_after: str) -> float:
    """The header is a number of seconds or a date. Anything else asks for nothing."""
    seconds = 0.0
    with suppress(ValueError):
        if retry_after.strip().replace(".", "", 1).isdecimal():
            seconds = float(retry_after)
        else:
            seconds = parse_http_date(retry_after) - now().timestamp()
    return min(max(seconds, 0), LONGEST_RETRY_AFTER.total_seconds())


def _guarded_socket(scheme: str, found: aiohttp.AddrInfoType) -> socket.socket:
    """aiohttp calls this after any lookup, with the very address that it connects the socket to."""
    family, kind, protocol, _, (address, *_) = found
    if not addresses.is_allowed(scheme, ip_address(address)):
        raise PermissionError("notifications may not go to this address")
    return socket.socket(family, kind, protocol)


@cache
def _loop_of(process_id: int) -> asyncio.AbstractEventLoop:
    """By process, since a forked worker inherits no thread."""
    loop = asyncio.new_event_loop()
    # Looking a name up takes a thread, and a silent name server must not keep the last of them.
    loop.set_default_executor(ThreadPoolExecutor(MOST_UNDER_WAY, "lookup"))
    threading.Thread(target=loop.run_forever, name="deliveries", daemon=True).start()
    return loop
