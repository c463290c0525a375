"""`matches/{id}/remarks/`."""

from typing import Any
from uuid import UUID

from django.dispatch import receiver
from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext_noop
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import CONDITIONAL, UNCHANGED, examples, refusals
from bergen_core.api.pagination import PageQuery, newest_first
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import ChoiceField, StrictSerializer, WaitQuery
from bergen_core.api.views import reads_query
from bergen_core.realtime.long_poll import tagged_or_held
from bergen_core.times import Time, rfc3339
from games import models
from games.models.remark import Phrase
from games.play.schemas.words import SeatNumber
from games.play.views.base import TableView
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from games.remarks import services
from players.accounts.signals import account_erased, account_exported
from players.models import Player
from players.tokens.scopes import requires

_REMARKS = rates.Rate(gettext_noop("Too many remarks by one player"), 10, 60)


class Remark(Struct):
    match_id: UUID
    seat: SeatNumber
    phrase: Phrase
    at: Time

    @classmethod
    def of(cls, remark: models.Remark) -> "Remark":
        return cls(remark.match_id, remark.seat, remark.phrase, rfc3339(remark.at))


class RemarkPage(Page[Remark]):
    pass


class NewRemarkSerializer(StrictSerializer):
    phrase = ChoiceField(Phrase)


class RemarksQuery(PageQuery, WaitQuery):
    pass


class RemarksView(TableView, IdempotentView):
    @requires("play")
    @reads_query(RemarksQuery)
    @extend_schema(
        operation_id="list_remarks",
        tags=["play"],
        parameters=CONDITIONAL,
        responses={200: OpenApiResponse(RemarkPage, "Newest first."), 304: UNCHANGED},
        extensions=refusals("not_seated"),
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Read the table talk.

        For seated players, less that of anyone you have blocked. It is kept for 30 days. With
        `wait` and `If-None-Match`, the answer comes when there is more.
        """
        self.table.require_seat(self.caller)

        def read() -> RemarkPage:
            heard = services.heard_by(self.caller).filter(match=match_id)
            page = newest_first(heard, ("at", "id"), self.query["limit"], self.query.get("cursor"))
            return RemarkPage([*map(Remark.of, page.rows)], page.next_link(request))

        topic = services.remarks_topics.topic(self.caller.pk)
        return tagged_or_held(request, topic, self.query["wait"], read)

    @requires("play")
    @extend_schema(
        operation_id="make_remark",
        tags=["play"],
        parameters=IDEMPOTENT,
        request=NewRemarkSerializer,
        examples=examples({"After the match": {"phrase": "good_game"}}),
        responses={201: OpenApiResponse(Remark, "The remark.")},
        extensions=refusals("not_seated"),
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Say something at the table.

        Ten a minute. It is no part of the log, and changes no `version`.
        """
        made = models.Remark.objects.get(pk=self.create_once(self._make))
        return Response(Remark.of(made), 201)

    def _make(self) -> UUID:
        phrase = self.body(NewRemarkSerializer)["phrase"]
        self.table.require_seat(self.caller)
        self.spend(_REMARKS)
        return services.make(self.caller, self.table, phrase)


urlpatterns = [path("matches/<id:match_id>/remarks/", RemarksView.as_view())]


@receiver(account_erased)
def erase_remarks(player: Player, **_: Any) -> None:
    models.Remark.objects.filter(player=player).delete()


@receiver(account_exported)
def export_remarks(player: Player, **_: Any) -> dict[str, object]:
    own = models.Remark.objects.filter(player=player).order_by("at")
    return {"remarks": [Remark.of(remark) for remark in own]}
