"""Routes for load balancers and monitors."""

from django.conf import settings
from django.db import Error as DatabaseError
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core import redis_link
from bergen_core.api.problems import Problem
from bergen_core.api.views import ApiView
from games.play.selectors.work import seconds_since_sweep

_SILENT_WORKER_SECONDS = 5


class HealthView(ApiView):
    rate_limited = False

    def get(self, request: Request) -> Response:
        return Response({"status": "ok"})


class ReadyView(ApiView):
    """Moves need only the database. The rest is reported, and its loss only delays things."""

    rate_limited = False

    def get(self, request: Request) -> Response:
        is_down = settings.REDIS_URL and not redis_link.attempt(
            lambda: bool(redis_link.client().ping())
        )
        broker = "down" if is_down else "ok"
        try:
            silence = seconds_since_sweep()
        except DatabaseError:
            states = {"database": "down", "broker": broker, "workers": "unknown"}
            raise Problem("unavailable", "The database is away.", retry_after=1, **states) from None
        workers = "ok" if silence is not None and silence < _SILENT_WORKER_SECONDS else "down"
        status = "ok" if broker == workers == "ok" else "degraded"
        return Response({"status": status, "database": "ok", "broker": broker, "workers": workers})
