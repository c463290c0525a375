from typing import Annotated, Literal
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.times import Time, rfc3339
from bergen_core.types import Count, described, named
from games import engine, models
from games.engine.storage import dump_seat_tiles
from games.engine.wire import move_json
from games.history.services.logs import History, finished_history
from games.play.schemas.events import HandEndedEvent, events_of
from games.play.schemas.matches import Match
from games.play.schemas.words import (
    Deal,
    ForfeitReason,
    Header,
    Line,
    MoveType,
    Scores,
    SeatNumber,
    SeatTiles,
    Side,
    Tile,
)
from games.play.views.base import TableView
from players.models import Player
from players.tokens.scopes import requires

MoveSeq = Annotated[Count, described("The `seq` of the move's first event.")]
Actor = Annotated[Literal["person", "cpu", "auto"], named("Actor")]


class ReplayStep(Struct):
    """One move, and the position after it with every tile face up."""

    seq: MoveSeq
    seat: SeatNumber
    actor: Annotated[Actor, described("`auto` is a draw or a pass that `auto_draw` made.")]
    type: MoveType
    tile: Tile | None
    end: Side | None
    drawn: list[Tile]
    header: Header | None
    points: Count
    scores: Scores
    line: Line
    seat_tiles: SeatTiles
    boneyard_count: Count
    at: Time

    @classmethod
    def of(cls, entry: models.Move, move: engine.Move, after: engine.State) -> "ReplayStep":
        first, named = entry.events[0], move_json(move)
        return cls(
            seq=entry.first_seq,
            seat=first["seat"],
            actor=_actor_of(entry, after),
            type=move.type,
            tile=named["tile"],
            end=move.end,
            drawn=[event["tile"] for event in entry.events if event["type"] == "drew"],
            header=first.get("header"),
            points=first.get("points", 0),
            scores=after.scores,
            line=after.line,
            seat_tiles=dump_seat_tiles(after.seat_tiles),
            boneyard_count=len(after.boneyard),
            at=rfc3339(entry.at),
        )


def _actor_of(entry: models.Move, after: engine.State) -> Actor:
    """By the seat, and not by the log's own word, which for an imported move is `house`."""
    if entry.seat in after.cpus or entry.seat in after.forfeits:
        return "cpu"
    return "auto" if entry.actor == "auto" else "person"


class ReplayForfeit(Struct):
    seq: Annotated[Count, described("It came before the steps with a higher `seq`.")]
    seat: SeatNumber
    reason: ForfeitReason


class ReplayHand(Struct):
    number: Count
    deal: Deal
    leader: SeatNumber
    seat_tiles: Annotated[list[list[Tile]], described("What each seat was dealt, sorted.")]
    steps: list[ReplayStep]
    forfeits: list[ReplayForfeit]
    result: Annotated[HandEndedEvent | None, described("Null if a forfeit cut it short.")]

    @classmethod
    def dealt(cls, state: engine.State, deal: tuple[engine.Tile, ...]) -> "ReplayHand":
        assert state.turn is not None
        return cls(
            number=state.hand_number,
            deal=engine.tile_names(deal),
            leader=state.turn,
            seat_tiles=dump_seat_tiles(state.seat_tiles),
            steps=[],
            forfeits=[],
            result=None,
        )


class Replay(Struct):
    match: Match
    hands: list[ReplayHand]

    @classmethod
    def of(cls, history: History, player: Player | None) -> "Replay":
        hands: list[ReplayHand] = []
        for entry, step in history.steps():
            if step.action is None:
                hands.append(ReplayHand.dealt(step.after, history.deals[len(hands)]))
            elif isinstance(step.action.move, engine.Forfeit):
                forfeit = ReplayForfeit(entry.first_seq, step.action.seat, step.action.move.reason)
                hands[-1].forfeits.append(forfeit)
            else:
                hands[-1].steps.append(ReplayStep.of(entry, step.action.move, step.after))
                if step.after.turn is None:
                    events = events_of([entry])
                    hands[-1].result = next(
                        one for one in events if isinstance(one, HandEndedEvent)
                    )
        return cls(Match.of(history.table, player), hands)


class ReplayView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="get_replay",
        tags=["history"],
        responses={200: OpenApiResponse(Replay, "The match, all face up.")},
        extensions=refusals("match_not_finished"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Replay a finished match.

        Each deal and each move, with the position that followed.
        """
        return Response(Replay.of(finished_history(self.table), self.watcher))
