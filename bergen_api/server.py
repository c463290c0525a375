"""The HTTP server of `bergen serve`: uvicorn around the edge, in one process or in several."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Awaitable, Callable
from multiprocessing.process import BaseProcess

import django
import uvicorn
from django.conf import settings
from django.utils.http import http_date
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from bergen_core.realtime.calls import MAX_HEAD_BYTES, Message, Receive, Send
from bergen_core.realtime.sockets import MAX_FRAME_BYTES

logger = logging.getLogger(__name__)


class _Supervisor(Multiprocess):
    """uvicorn's, which replaces a process that dies or stops answering."""

    def keep_subprocess_alive(self) -> None:
        before = set(self.processes)
        super().keep_subprocess_alive()
        for process in before - set(self.processes):
            fields = {"pid": process.pid, "exit_code": process.exitcode}
            logger.error("a web process died, and was replaced", extra={"fields": fields})
            mark_process_dead(process.pid)  # type: ignore[no-untyped-call]


def run_server(listener: socket.socket, processes: int) -> None:
    # Named rather than passed, since each process must set Django up before it imports them.
    config = uvicorn.Config(
        "bergen_api.server:web_process",
        http="bergen_core.realtime.protocol:Protocol",
        factory=True,
        workers=processes,
        lifespan="on",
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="bergen_core.realtime.protocol:SocketProtocol",
        ws_max_size=MAX_FRAME_BYTES,
        # It would cost each socket more memory than all the rest.
        ws_per_message_deflate=False,
        log_config=None,
        # uvicorn warns of each `Upgrade` that it ignores, and Java sends one with every request.
        log_level="error",
        access_log=False,
        server_header=False,
        # uvicorn's Date is when the request came, which is stale after a long poll.
        date_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=15,
    )
    if processes == 1:
        uvicorn.Server(config).run([listener])
    else:
        _Supervisor(config, [listener]).run()


def web_process() -> Callable[[Message, Receive, Send], Awaitable[None]]:
    django.setup()
    from bergen_api.edge.app import Edge

    edge = Edge(with_workers=False)
    if supervisor := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[supervisor], daemon=True).start()

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        async def send_dated(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"].append((b"Date", http_date().encode()))
            await send(message)

        await edge(scope, receive, send_dated)

    return application


def _stop_after(supervisor: BaseProcess) -> None:
    """An orphan would keep the port from the next `bergen serve`."""
    supervisor.join()
    os.kill(os.getpid(), signal.SIGTERM)
