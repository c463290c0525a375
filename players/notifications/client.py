"""The one HTTP client that sends to users' URLs. It waits on an event loop of its own."""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from ipaddress import ip_address
from typing import NamedTuple

import aiohttp
from yarl import URL

from players.notifications import addresses
from players.notifications.limits import ANSWER_TIME, MOST_UNDER_WAY

logger = logging.getLogger(__name__)


class Post(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes


def send(post: Post, then: Callable[[int | None], object]) -> None:
    """Returns at once. `then`, which must not block, later gets the answer's status or None."""

    async def send_and_report() -> None:
        then(await _status_of(post))

    asyncio.run_coroutine_threadsafe(send_and_report(), _loop_of(os.getpid()))


async def _status_of(post: Post) -> int | None:
    try:
        # No connection is shared, so each is checked for the URL that it serves.
        guarded = partial(_guarded_socket, URL(post.url).scheme)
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
                post.url, headers=post.headers, data=post.body, allow_redirects=False
            ) as answer,
        ):
            return answer.status
    except (aiohttp.ClientError, OSError, ValueError) as error:
        # Its text may quote the URL, which often holds a secret.
        logger.debug("a receiver did not answer", extra={"fields": {"why": type(error).__name__}})
        return None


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
