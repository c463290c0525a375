"""Finding, starting, joining and leaving matches."""

from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import LOCATION, examples, refusals
from bergen_core.api.serializers import StrictSerializer
from bergen_core.api.views import reads_query
from games import engine
from games.lobby import limits
from games.lobby.schemas.listings import ListedMatch, MatchPage
from games.lobby.selectors.listings import listed_tables
from games.lobby.serializers.filters import MatchesQuery, filters_of
from games.lobby.serializers.tables import (
    NewMatchSerializer,
    QuickMatchSerializer,
    SittingSerializer,
    new_match_settings,
    quick_match_settings,
    seat_options_of,
)
from games.lobby.services import pairing, playing_on, seating
from games.play.schemas.matches import Match
from games.play.selectors import tables
from games.play.selectors.tables import Table
from games.play.services.receipts import Outcome
from games.play.views.base import ViewerView
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from players.tokens.scopes import requires

_CREATED = OpenApiResponse(Match, "The new match. You have seat 0, or with `from` the mover's.")
_SITTING_EXAMPLES = {"Defaults": {}, "With entropy": {"entropy": "my-own-text", "auto_draw": True}}
_NEW_MATCH_EXAMPLES = {
    "Against the computer": {"opponents": [{"kind": "cpu", "level": "medium"}]},
    "Invite a player": {"opponents": [{"kind": "invite", "username": "kari"}]},
    "Invite by link": {"opponents": [{"kind": "open"}], "visibility": "unlisted"},
    "Three seats and house rules": {
        "opponents": [{"kind": "cpu", "level": "expert"}, {"kind": "open"}],
        "rules": {"preset": "short", "blocked": "doubles"},
        "turn_seconds": 60,
    },
    "Practice with a chosen deal": {"deals": [engine.tile_names(engine.TILES)]},
    "Play on from a position": {
        "from": {"match_id": "7f3b1c52-9d0e-4a6b-8c21-5e4f0a9d7b13", "seq": 31}
    },
}


class MatchesView(IdempotentView, ViewerView):
    @requires("anyone")
    @reads_query(MatchesQuery)
    @extend_schema(
        operation_id="list_matches",
        tags=["lobby"],
        responses={200: OpenApiResponse(MatchPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List matches.

        Public matches and your own, and with `club` or `open` those of your clubs. The order,
        `since` and `until` go by `created_at`, or by `finished_at` with `status=finished`.
        """
        filters = filters_of(self.query, self.me)
        page = listed_tables(self.viewer, filters, self.query["limit"], self.query.get("cursor"))
        matches = [
            ListedMatch.of(
                table, self.viewer.at(table.match), with_position="include" in self.query
            )
            for table in page.rows
        ]
        return Response(MatchPage(matches, page.next_link(request)))

    @requires("play")
    @extend_schema(
        operation_id="create_match",
        tags=["lobby"],
        parameters=[*IDEMPOTENT, LOCATION],
        request=NewMatchSerializer,
        examples=examples(_NEW_MATCH_EXAMPLES),
        responses={201: _CREATED},
        extensions=refusals(
            "blocked", "not_member", "too_many_matches", "not_found", "match_not_finished"
        ),
    )
    def post(self, request: Request) -> Response:
        """Start a match.

        `{}` is a standard game against the `medium` CPU. A match with invited or open seats is
        `waiting`, and deals when the last is taken.
        """
        return self.answer(self._create)

    def _create(self) -> Outcome:
        # Read after the Idempotency-Key, since an invited name may be gone by the time of a retry.
        body = self.body(NewMatchSerializer)
        seat_options = seat_options_of(self.caller, body)
        if not body.get("from"):
            return Outcome(seating.create(seat_options, new_match_settings(body)), 201)
        earlier = tables.load_for(self.caller, body["from"]["match_id"])
        # Its whole log is read, and all of it may be copied.
        address = rates.address_of(self.request)
        rates.spend([(limits.IMPORTED_MOVES, address)], earlier.match.version)
        origin = playing_on.origin_at(earlier, body["from"]["seq"])
        limits.spend_on_copy(address, len(origin.earlier) + len(origin.deals))
        turn_seconds = body.get("turn_seconds", limits.LONGEST_TURN_SECONDS)
        table = playing_on.play_on(seat_options, origin, body.get("opponents"), turn_seconds)
        return Outcome(table, 201)


class QuickMatchView(IdempotentView):
    @requires("play")
    @extend_schema(
        operation_id="quick_match",
        tags=["lobby"],
        parameters=[*IDEMPOTENT, LOCATION],
        request=QuickMatchSerializer,
        examples=examples(
            {"A duel": {}, "Four seats": {"seats": 4, "preset": "short", "turn_seconds": 30}}
        ),
        responses={
            200: OpenApiResponse(Match, "The table you joined, or already had open."),
            201: _CREATED,
        },
        extensions=refusals("blocked", "too_many_matches"),
    )
    def post(self, request: Request) -> Response:
        """Play whoever is waiting.

        Joins the oldest open public table with these settings, or opens one. Bots are paired
        only with bots, and guests only with those who play unrated or `with_guests`.
        """
        body = self.body(QuickMatchSerializer)
        seat_options, wanted = seat_options_of(self.caller, body), quick_match_settings(body)
        return self.answer(lambda: _paired(*pairing.quick(seat_options, wanted)))


class RematchView(IdempotentView):
    @requires("play")
    @extend_schema(
        operation_id="rematch",
        tags=["lobby"],
        parameters=[*IDEMPOTENT, LOCATION],
        request=SittingSerializer,
        examples=examples(_SITTING_EXAMPLES),
        responses={
            200: OpenApiResponse(Match, "The rematch, which you have joined."),
            201: _CREATED,
        },
        extensions=refusals("not_seated", "blocked", "match_not_finished", "too_many_matches"),
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Offer or accept a rematch.

        The first to ask starts a match with the same settings, and the other people are
        invited. Those who ask later join it.
        """
        seat_options = seat_options_of(self.caller, self.body(SittingSerializer))
        return self.answer(lambda: _paired(*pairing.rematch(seat_options, match_id)))


class JoinView(IdempotentView):
    @requires("play")
    @extend_schema(
        operation_id="join_match",
        tags=["lobby"],
        parameters=IDEMPOTENT,
        request=SittingSerializer,
        examples=examples(_SITTING_EXAMPLES),
        responses={200: OpenApiResponse(Match, "You are seated, or already were.")},
        extensions=refusals(
            "account_required",
            "blocked",
            "not_member",
            "no_free_seat",
            "match_not_waiting",
            "too_many_matches",
        ),
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Take a seat.

        Takes the seat you were invited to, or else the first open one. A guest cannot join a
        rated match, unless it was opened `with_guests`. A quick match's table is for people alone,
        or for bots alone.
        """
        seat_options = seat_options_of(self.caller, self.body(SittingSerializer))
        return self.answer(lambda: Outcome(seating.join(seat_options, match_id)))


class LeaveView(IdempotentView):
    @requires("play")
    @extend_schema(
        operation_id="leave_match",
        tags=["lobby"],
        parameters=IDEMPOTENT,
        responses={200: OpenApiResponse(Match, "The match after you left.")},
        extensions=refusals("not_seated", "match_not_waiting"),
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Give up a seat, or decline an invitation.

        Only before the deal. If you created the match or were invited to it, it is cancelled.
        """
        self.body(StrictSerializer)
        return self.answer(lambda: Outcome(seating.leave(self.caller, match_id)))


def _paired(table: Table, is_new: bool) -> Outcome:
    return Outcome(table, 201 if is_new else 200)
