"""Prometheus metrics, behind the operator's secret."""

import contextlib
import fcntl
import os
import secrets
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpResponse
from django.utils.translation import gettext as _
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, Counter, Gauge, Histogram
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.exposition import generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector, CollectorRegistry
from rest_framework.request import Request

from bergen_core.api.problems import Problem
from bergen_core.api.views import ApiView
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.realtime.notices import Notice
from games.play.selectors.work import overdue_work

# Set where several processes share one port. Each keeps its figures there, and any adds them up.
_SHARED_FOLDER = os.environ.get("PROMETHEUS_MULTIPROC_DIR")

REQUESTS = Counter("bergen_requests", "Answered requests.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram("bergen_request_seconds", "Time to answer requests that did not wait.")
MOVES = Counter("bergen_moves", "Moves committed, by any process.", ["actor"])
CPU_DELAY = Histogram("bergen_cpu_turn_delay_seconds", "From a CPU's turn beginning to its move.")
WAITING = Gauge(
    "bergen_waiting_clients", "Long polls and streams now held.", multiprocess_mode="livesum"
)
SOCKETS = Gauge("bergen_sockets", "WebSockets now open.", multiprocess_mode="livesum")


def count_notice(notice: Notice) -> None:
    if _SHARED_FOLDER and not _is_the_counting_process(_SHARED_FOLDER):
        return
    for actor in notice.movers:
        MOVES.labels(actor).inc()
    if notice.cpu_delay is not None:
        CPU_DELAY.observe(notice.cpu_delay)


def _is_the_counting_process(folder: str) -> bool:
    """All hear every notice, so one must count. Its lock passes to another when it dies."""
    try:
        fcntl.flock(_lock_file_in(folder), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@cache
def _lock_file_in(folder: str) -> int:
    return os.open(Path(folder) / "counting.lock", os.O_CREAT | os.O_RDWR)


class _OverdueWork(Collector):
    def describe(self) -> list[Metric]:
        # Without this, registering would query the database at import.
        return []

    def collect(self) -> Iterator[Metric]:
        about = "Work over five seconds late, and reviews not yet done."
        family = GaugeMetricFamily("bergen_overdue_work", about, labels=["kind"])
        # The other metrics matter most while the database is away.
        with contextlib.suppress(DatabaseError):
            for kind, count in overdue_work().items():
                family.add_metric([kind], count)
        yield family


_registry = CollectorRegistry() if _SHARED_FOLDER else REGISTRY
_registry.register(_OverdueWork())
if _SHARED_FOLDER:
    MultiProcessCollector(_registry)  # type: ignore[no-untyped-call]


class MetricsView(ApiView):
    authentication_classes = []
    schema = None

    @in_lane(Lane.MONITORING)
    def get(self, request: Request) -> HttpResponse:
        if not settings.METRICS_TOKEN:
            raise Problem(
                "not_found", _("Metrics are off. The operator sets BERGEN_METRICS_TOKEN.")
            )
        sent = request.META.get("HTTP_AUTHORIZATION", "")
        if not secrets.compare_digest(sent.encode(), f"Bearer {settings.METRICS_TOKEN}".encode()):
            raise Problem("unauthenticated", _("Send the metrics secret as a Bearer token."))
        return HttpResponse(generate_latest(_registry), content_type=CONTENT_TYPE_LATEST)
