"""Routes for load balancers and monitors."""

from typing import Literal

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core import redis_link
from bergen_core.api.problems import Problem
from bergen_core.api.schemas import PartState
from bergen_core.api.views import ApiView
from bergen_core.realtime.lanes import Lane, in_lane
from games.play.selectors.work import is_sweeping
from games.play.services.heartbeat import require_recent_write
from players.tokens.scopes import requires


class Health(Struct):
    status: Literal["ok"]


class Readiness(Struct):
    status: Literal["ok", "degraded"]
    database: PartState
    broker: PartState
    workers: PartState


class HealthView(ApiView):
    throttle_classes = []

    @in_lane(Lane.INSTANT)
    @requires("anyone")
    @extend_schema(
        operation_id="get_health",
        tags=["service"],
        auth=[],
        responses={200: OpenApiResponse(Health, "It is up.")},
    )
    def get(self, request: Request) -> Response:
        """Is the process up?

        Without a token, this touches neither the database nor the broker.
        """
        return Response(Health("ok"))


class ReadyView(ApiView):
    throttle_classes = []

    @in_lane(Lane.MONITORING)
    @requires("anyone")
    @extend_schema(
        operation_id="get_readiness",
        tags=["service"],
        auth=[],
        responses={200: OpenApiResponse(Readiness, "It can.")},
    )
    def get(self, request: Request) -> Response:
        """Can it take moves?

        Moves need only a database that takes writes.
        Without the broker or workers the status is `degraded`.
        """
        is_down = settings.REDIS_URL and not redis_link.attempt(
            lambda: bool(redis_link.client().ping())
        )
        broker: PartState = "down" if is_down else "ok"
        try:
            require_recent_write()
            workers: PartState = "ok" if is_sweeping() else "down"
        except DatabaseError:
            states = {"database": "down", "broker": broker, "workers": "unknown"}
            raise Problem(
                "unavailable", _("The database takes no writes."), retry_after=1, **states
            ) from None
        is_well = broker == workers == "ok"
        return Response(Readiness("ok" if is_well else "degraded", "ok", broker, workers))
