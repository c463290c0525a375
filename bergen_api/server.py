"""The HTTP server of `bergen serve`: uvicorn around the edge."""

import socket

import uvicorn
from django.conf import settings
from django.utils.http import http_date

from bergen_api.edge.app import Edge
from bergen_core.realtime.calls import Message, Receive, Send
from bergen_core.realtime.protocol import MAX_HEAD_BYTES, Protocol


class DatingEdge(Edge):
    """uvicorn's own `Date` is when the request came, which is stale after a long poll."""

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def send_dated(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"].append((b"Date", http_date().encode()))
            await send(message)

        await super().__call__(scope, receive, send_dated)


def run_server(listener: socket.socket) -> None:
    config = uvicorn.Config(
        DatingEdge(with_workers=False),
        interface="asgi3",
        lifespan="on",
        http=Protocol,
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="none",
        log_config=None,
        # uvicorn warns of each `Upgrade` that it ignores, and Java sends one with every request.
        log_level="error",
        access_log=False,
        server_header=False,
        date_header=False,
        # uvicorn would otherwise believe X-Forwarded-For from anything on this host.
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
