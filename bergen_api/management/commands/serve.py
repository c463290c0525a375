import contextlib
import logging
import os
import resource
import signal
import socket
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection

from bergen_api import environment as env
from bergen_core.db.locks import locked_name

logger = logging.getLogger(__name__)

_MOST_OPEN_FILES = 65_536


class Command(BaseCommand):
    help = "Run the service. Migrates first, and runs its own workers and sweep."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, help="default: PORT, or else 8000")
        parser.add_argument(
            "--workers",
            type=int,
            default=1,
            metavar="N",
            help="web processes on the port; more than one needs DATABASE_URL and REDIS_URL",
        )
        parser.add_argument(
            "--no-worker",
            action="store_true",
            help="leave CPU turns, ratings and the sweep to Celery processes on REDIS_URL",
        )

    def handle(
        self, *args: Any, host: str, port: int | None, workers: int, no_worker: bool, **options: Any
    ) -> None:
        if port is None:
            port = env.setting("PORT", env.port, 8000)
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and not (settings.REDIS_URL and connection.vendor == "postgresql"):
            raise CommandError("Several --workers need PostgreSQL in DATABASE_URL, and REDIS_URL.")
        if no_worker and not settings.REDIS_URL:
            logger.warning("with --no-worker and no REDIS_URL, no CPU will move and no clock run")
        # uvicorn raises the signal again when it has stopped, and this lets the workers stop too.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        _allow_many_connections()
        with contextlib.suppress(KeyboardInterrupt), _listen(host, port) as listener:
            _migrate()
            with _shared_metrics() if workers > 1 else contextlib.nullcontext():
                # Imported only now, since the metrics choose where to live when they are imported.
                from bergen_api.server import run_server
                from bergen_api.workers import embedded_workers

                with contextlib.nullcontext() if no_worker else embedded_workers():
                    self._welcome(host, listener)
                    run_server(listener, workers)

    def _welcome(self, host: str, listener: socket.socket) -> None:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        database = settings.DATABASES["default"]
        kept = database["NAME"] if connection.vendor == "sqlite" else "PostgreSQL"
        self.stdout.write(
            f"Bergen is running. Ctrl-C stops it.\n"
            f"  Play   {url}/\n"
            f"  Docs   {url}/docs/\n"
            f"  API    {url}/api/v1/\n"
            f"  Data   {kept}"
        )
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    """Done before anything else, so that a second copy stops before it touches the data."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        # Two sockets may be bound to one port. Only listening claims it.
        listener.listen()
    except (OSError, OverflowError) as error:
        listener.close()
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try --port N.") from None
    return listener


@contextlib.contextmanager
def _shared_metrics() -> Iterator[None]:
    with tempfile.TemporaryDirectory(prefix="bergen-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def _migrate() -> None:
    while connection.vendor == "postgresql":
        try:
            connection.ensure_connection()
            break
        except OperationalError as error:
            logger.warning("waiting for the database", exc_info=error)
            time.sleep(1)
    with locked_name("migrate"):
        call_command("migrate", verbosity=0, skip_checks=True)
    connection.close()


def _allow_many_connections() -> None:
    """Each waiting client is an open file, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    if 0 <= soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
