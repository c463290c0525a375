"""A position as its mover saw it, and what each move there is worth."""

from typing import Annotated
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from msgspec import Struct, convert
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.types import Chance, Count, described
from games import cpu, engine
from games.engine.wire import legal_move_json, move_json, position_json
from games.history.api.replays import MoveSeq
from games.play.schemas.positions import Ends, LeadIndex
from games.play.schemas.rules import Rules
from games.play.schemas.words import Header, Line, MoveType, Scores, SeatNumber, Side, Tile
from games.play.views.base import TableView
from games.study.api.reviews import ReviewedMove
from games.study.limits import spend_on_log, spend_on_position
from games.study.services.positions import move_at
from players.tokens.scopes import requires

CHANCE_DECIMALS = 4


class _Turn(Struct, tag_field="type"):
    hand_number: Count
    seat: SeatNumber


class PositionPlay(_Turn, tag="played"):
    tile: Tile
    end: Side | None
    header: Header | None
    points: Count
    scores: Scores


class PositionDraw(_Turn, tag="drew"):
    tile: Annotated[Tile | None, described("Null unless the mover drew it.")]


class PositionPass(_Turn, tag="passed"):
    pass


class PositionHand(Struct):
    number: Count
    line: Line
    lead_index: LeadIndex
    boneyard_count: Count
    ends: Ends | None
    history: list[PositionPlay | PositionDraw | PositionPass]


class PositionSeat(Struct):
    seat: SeatNumber
    score: Count
    tile_count: Count


class PositionMove(Struct):
    type: MoveType
    tile: Tile | None
    end: Side | None
    points: Annotated[Count, described("What the move would score for a header.")]


class Mover(Struct):
    seat: SeatNumber
    auto_draw: bool
    tiles: list[Tile]
    legal_moves: list[PositionMove]


class Position(Struct):
    """What the seat on turn could see, in the form that the arena gives to a bot."""

    rules: Rules
    turn: SeatNumber
    seats: list[PositionSeat]
    hand: PositionHand
    you: Mover

    @classmethod
    def of(cls, seen: engine.SeatView, preset: engine.Preset) -> "Position":
        return convert(position_json(seen, preset), cls)


class RankedMove(PositionMove):
    win_chance: Annotated[Chance, described("Of winning the match after this move.")]


RankedMoves = Annotated[list[RankedMove], described("Every legal move, best first.")]


def ranked_moves(seen: engine.SeatView) -> list[RankedMove]:
    return [
        RankedMove(**legal_move_json(seen, move), win_chance=round(chance, CHANCE_DECIMALS))
        for move, chance in cpu.hint(seen)
    ]


class LikelyTiles(Struct):
    seat: SeatNumber
    tiles: Annotated[
        dict[str, Chance],
        described(
            "For each tile that the mover could not see, the chance that this seat held it.",
            examples=[{"3-5": 0.42}],
        ),
    ]


class StudiedPosition(Struct):
    seq: MoveSeq
    seat: SeatNumber
    position: Position
    played: ReviewedMove
    moves: RankedMoves
    likely_tiles: Annotated[list[LikelyTiles], described("One for each of the mover's rivals.")]

    @classmethod
    def of(
        cls, seq: int, seen: engine.SeatView, preset: engine.Preset, played: engine.Move
    ) -> "StudiedPosition":
        position = Position.of(seen, preset)
        likely = [
            LikelyTiles(seat, {str(tile): round(p, CHANCE_DECIMALS) for tile, p in tiles.items()})
            for seat, tiles in cpu.likely_tiles(seen).items()
        ]
        return cls(
            seq=seq,
            seat=position.turn,
            position=position,
            played=ReviewedMove(**move_json(played)),
            moves=ranked_moves(seen),
            likely_tiles=likely,
        )


class PositionView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="get_position",
        tags=["history"],
        parameters=[OpenApiParameter("seq", int, "path", description="A replay step's `seq`.")],
        responses={200: OpenApiResponse(StudiedPosition, "The position before that step.")},
        extensions=refusals("match_not_finished"),
    )
    def get(self, request: Request, match_id: UUID, seq: int) -> Response:
        """Study a position of a finished match.

        It holds only what the mover could see, and the chances are worked out from that alone.
        """
        match = self.table.match
        spend_on_position(request)
        spend_on_log(request, match.version)
        before, played = move_at(self.table, seq)
        seen = engine.view(before, before.turn)
        return Response(StudiedPosition.of(seq, seen, match.preset, played))
