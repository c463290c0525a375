"""`GET matches/{id}/hint/`."""

from typing import Annotated
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from msgspec.structs import astuple
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from bergen_core.api.problems import Problem
from bergen_core.types import Chance, described
from games import cpu, engine
from games.play.schemas.positions import LegalMove
from games.play.selectors.tables import Table
from games.play.views.base import TableView
from games.study.api.positions import CHANCE_DECIMALS
from players.models import Player
from players.tokens.scopes import requires


class HintedMove(LegalMove, kw_only=True):
    win_chance: Annotated[Chance, described("Of winning the match after this move.")]


class Hint(Struct):
    moves: Annotated[list[HintedMove], described("Best first. Post any one.")]

    @classmethod
    def of(cls, seen: engine.SeatView, version: int) -> "Hint":
        return cls(
            [
                HintedMove(
                    *astuple(LegalMove.of(seen, move, version)),
                    win_chance=round(chance, CHANCE_DECIMALS),
                )
                for move, chance in cpu.hint(seen)
            ]
        )


def position_to_hint_at(table: Table, player: Player) -> engine.SeatView:
    seat = table.require_seat(player)
    is_contest = table.match.pool or table.match.tournament_id
    if is_contest or any(other.kind != "cpu" for other in table.seats if other != seat):
        raise Problem("hints_not_allowed")
    table.require_active()
    table.require_turn(seat)
    return engine.view(table.state, seat.number)


class HintView(TableView):
    @requires("play")
    @extend_schema(
        operation_id="get_hint",
        tags=["play"],
        responses={200: OpenApiResponse(Hint, "Each legal move, with its chance.")},
        extensions=refusals("not_seated", "hints_not_allowed", "match_not_active", "not_your_turn"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Ask for a hint.

        On your turn, in an unrated match against CPUs alone. It uses only what you can see.
        """
        seen = position_to_hint_at(self.table, self.caller)
        return Response(Hint.of(seen, self.table.match.version))
