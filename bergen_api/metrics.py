"""Prometheus metrics, behind the operator's secret."""

import contextlib
import secrets
from collections.abc import Iterator

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, Counter, Gauge, Histogram
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.exposition import generate_latest
from prometheus_client.registry import Collector
from rest_framework.request import Request

from bergen_core.api.problems import Problem
from bergen_core.api.views import ApiView
from bergen_core.realtime.notices import Notice
from games.play.selectors.work import overdue_work

REQUESTS = Counter("bergen_requests", "Answered requests.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram("bergen_request_seconds", "Time to answer requests that did not wait.")
MOVES = Counter("bergen_moves", "Moves committed, by any process.", ["actor"])
CPU_DELAY = Histogram("bergen_cpu_turn_delay_seconds", "From a CPU's turn beginning to its move.")
WAITING = Gauge("bergen_waiting_clients", "Long polls and streams that this process holds.")


def count_notice(notice: Notice) -> None:
    for actor in notice.movers:
        MOVES.labels(actor).inc()
    if notice.cpu_delay is not None:
        CPU_DELAY.observe(notice.cpu_delay)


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


REGISTRY.register(_OverdueWork())


class MetricsView(ApiView):
    authentication_classes = []
    schema = None

    def get(self, request: Request) -> HttpResponse:
        if not settings.METRICS_TOKEN:
            raise Problem("not_found", "Metrics are off. The operator sets BERGEN_METRICS_TOKEN.")
        sent = request.META.get("HTTP_AUTHORIZATION", "")
        if not secrets.compare_digest(sent.encode(), f"Bearer {settings.METRICS_TOKEN}".encode()):
            raise Problem("unauthenticated", "Send the metrics secret as a Bearer token.")
        return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
