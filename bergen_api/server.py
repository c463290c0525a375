"""The HTTP server: uvicorn around the edge."""

import gc
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack

import uvicorn
from django.conf import settings
from django.urls import get_resolver

from bergen_api.edge.app import Edge
from bergen_api.edge.protocol import Protocol


class Server(uvicorn.Server):
    def __init__(self, when_ready: Callable[[], None]) -> None:
        self._edge = Edge()
        self._when_ready = when_ready
        self._running = AsyncExitStack()
        config = uvicorn.Config(
            self._edge,
            interface="asgi3",
            http=Protocol,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            # uvicorn's Date is when the request came, which is stale after a long poll.
            date_header=False,
            # uvicorn would otherwise believe X-Forwarded-For from anything on this host.
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        get_resolver().check()
        await self._running.enter_async_context(self._edge.running())
        # What is loaded by now stays for good, so the collector need never look at it again.
        gc.freeze()
        await super().startup(sockets)
        self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, or uvicorn would wait for clients who are waiting for us.
        self._edge.release_clients()
        await super().shutdown(sockets)
        await self._running.aclose()
