"""`POST reports/`."""

from typing import Any
from uuid import UUID

from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import examples
from bergen_core.api.problems import invalid
from bergen_core.api.serializers import ChoiceField, IdField, StrictSerializer, TextField
from games.models import Club
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from games.reports.evidence import is_seen_at
from games.reports.services import file_report
from players.fields import UsernameField
from players.models import Player
from players.models.people import ReportReason
from players.tokens.scopes import requires


class NewReport(Struct):
    id: UUID


LONGEST_TEXT = 2000


class ReportSerializer(StrictSerializer):
    username = UsernameField(required=False, allow_null=True)
    club_id = IdField(required=False, allow_null=True, help_text="In place of `username`.")
    reason = ChoiceField(ReportReason)
    match_id = IdField(required=False, allow_null=True, help_text="A match in which they sat.")
    text = TextField(max_length=LONGEST_TEXT, required=False, allow_blank=True, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.get("club_id") and not attrs.get("username"):
            raise invalid("username", "required", _("Name a player, or give a `club_id`."))
        if attrs.get("club_id") and (attrs.get("username") or attrs.get("match_id")):
            raise invalid("club_id", "conflicting", _("This cannot go with a player or a match."))
        return attrs


_BY_PLAYER = rates.Rate(gettext_noop("Too many reports by one player"), 10, 3600)
_BY_ADDRESS = rates.Rate(gettext_noop("Too many reports from one address"), 60, 3600)


class ReportsView(IdempotentView):
    @requires("play")
    @extend_schema(
        operation_id="report_player",
        tags=["accounts"],
        parameters=IDEMPOTENT,
        request=ReportSerializer,
        examples=examples({"Stalling": {"username": "kari", "reason": "stalling"}}),
        responses={201: OpenApiResponse(NewReport, "It is in the operators' queue.")},
    )
    def post(self, request: Request) -> Response:
        """Report a player, or a club.

        Only operators see it. You may send ten an hour, and have fifty waiting.
        """
        return Response(NewReport(self.create_once(self._file)), 201)

    def _file(self) -> UUID:
        body = self.body(ReportSerializer)
        club_id, match_id = body.get("club_id"), body.get("match_id")
        reported = self._club(club_id) if club_id else self._player(body["username"], match_id)
        address = rates.address_of(self.request)
        rates.spend([(_BY_PLAYER, str(self.caller.pk)), (_BY_ADDRESS, address)])
        text = body.get("text") or ""
        return file_report(self.caller, reported, body["reason"], match_id, text).id

    def _club(self, club_id: UUID) -> Club:
        if club := Club.objects.filter(pk=club_id, deleted=False).first():
            return club
        raise invalid("club_id", "unknown_club", _("No club has that id."))

    def _player(self, username: str, match_id: UUID | None) -> Player:
        reported = Player.objects.named(username)
        if reported is None:
            raise invalid("username", "unknown_player", _("No player has that name."))
        if match_id and not is_seen_at(match_id, reported, by=self.caller):
            raise invalid(
                "match_id", "not_in_match", _("That player has no seat in a match with this id.")
            )
        return reported


urlpatterns = [path("reports/", ReportsView.as_view())]
