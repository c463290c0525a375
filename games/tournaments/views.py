"""Finding, following, entering and running tournaments."""

from uuid import UUID

from django.db.models import Prefetch
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import CONDITIONAL, LOCATION, UNCHANGED, examples, refusals
from bergen_core.api.serializers import StrictSerializer, WaitQuery
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.realtime.long_poll import tagged_or_held
from games.models import Match
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from games.tournaments import limits, selectors
from games.tournaments.schemas import ListedTournament, Rounds, Tournament, TournamentPage
from games.tournaments.serializers import (
    EntrySerializer,
    NewTournamentSerializer,
    RoundsQuery,
    TournamentChangeSerializer,
    TournamentsQuery,
    tournament_filters_of,
)
from games.tournaments.services import entering, organising, terms
from players.tokens.base import CallerView
from players.tokens.scopes import requires

_TAGS = ["tournaments"]
_NEW_TOURNAMENT_EXAMPLES = {
    "A club's evening": {
        "name": "Club night",
        "rounds": 5,
        "scoring": "earned",
        "rules": {"preset": "short"},
    },
    "A league, with a day for each move": {
        "name": "Winter league",
        "format": "round_robin",
        "turn_seconds": 86400,
    },
    "Bots and the computer": {"name": "Bot cup", "bots": True, "cpus": ["hard", "expert"]},
}


class _TournamentBase(CallerView):
    def shown(self, tournament_id: UUID) -> Tournament:
        return Tournament.as_seen_by(self.caller_with("play"), tournament_id)


class TournamentsView(_TournamentBase, IdempotentView):
    @requires("anyone")
    @reads_query(TournamentsQuery)
    @extend_schema(
        operation_id="list_tournaments",
        tags=_TAGS,
        responses={200: OpenApiResponse(TournamentPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List tournaments.

        Public ones, your clubs', and those that you have organised or entered.
        """
        viewer = self.caller_with("play")
        filters = tournament_filters_of(self.query, self.me)
        page = selectors.listed(viewer, filters, self.query["limit"], self.query.get("cursor"))
        listed = [ListedTournament.of(one) for one in selectors.overviews_of(page.rows, viewer)]
        return Response(TournamentPage(listed, page.next_link(request)))

    @requires("play")
    @extend_schema(
        operation_id="create_tournament",
        tags=_TAGS,
        parameters=[*IDEMPOTENT, LOCATION],
        request=NewTournamentSerializer,
        examples=examples(_NEW_TOURNAMENT_EXAMPLES),
        responses={201: OpenApiResponse(Tournament, "The new tournament.")},
        extensions=refusals(
            "account_required", "not_club_admin", "not_found", "too_many_tournaments"
        ),
    )
    def post(self, request: Request) -> Response:
        """Organise a tournament.

        A guest cannot. To play in it yourself, join it as anyone would.
        """
        created = self.create_once(self._organise)
        location = f"/api/v1/tournaments/{created}/"
        return Response(self.shown(created), 201, headers={"Location": location})

    def _organise(self) -> UUID:
        # Read after the Idempotency-Key, since `starts_at` may have passed by the time of a retry.
        wanted = self.body(NewTournamentSerializer)
        self.spend(limits.NEW_TOURNAMENTS)
        return terms.create(self.caller, **wanted).pk


class TournamentView(_TournamentBase):
    @requires("anyone")
    @reads_query(WaitQuery)
    @extend_schema(
        operation_id="get_tournament",
        tags=_TAGS,
        parameters=CONDITIONAL,
        responses={200: OpenApiResponse(Tournament, "As it stands."), 304: UNCHANGED},
    )
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Follow a tournament.

        With `wait` and `If-None-Match`, the answer comes when someone enters or leaves, a match is
        counted, or a round is dealt.
        """
        wait = self.query["wait"]
        topic = selectors.tournament_topics.topic(tournament_id)
        return tagged_or_held(request, topic, wait, lambda: self.shown(tournament_id))

    @requires("play")
    @extend_schema(
        operation_id="update_tournament",
        tags=_TAGS,
        request=TournamentChangeSerializer,
        examples=examples({"End a weekly series": {"repeat": None}}),
        responses={200: OpenApiResponse(Tournament, "As it now is.")},
        extensions=refusals("not_organiser", "not_club_admin", "tournament_closed"),
    )
    def patch(self, request: Request, tournament_id: UUID) -> Response:
        """Change your tournament.

        Any term but its club before the start, and after that its name, description and `repeat`.
        Its entrants are told.
        """
        changes = self.body(TournamentChangeSerializer)
        self.spend(limits.CHANGES)
        terms.change(self.caller, tournament_id, changes)
        return Response(self.shown(tournament_id))


class RoundsView(CallerView):
    @requires("anyone")
    @reads_query(RoundsQuery)
    @extend_schema(
        operation_id="list_tournament_rounds",
        tags=_TAGS,
        responses={200: OpenApiResponse(Rounds, "The rounds that have been dealt, in order.")},
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List a tournament's rounds.

        Who met whom, in which match, and what each scored.
        """
        number = self.query.get("number")
        tournament = selectors.load_for(self.caller_with("play"), tournament_id)
        statuses = Prefetch("match", Match.objects.only("status"))
        pairings = selectors.dealt_pairings(tournament, number).prefetch_related(statuses)
        return Response(Rounds.of(pairings, tournament.scoring))


class JoinView(_TournamentBase):
    @requires("play")
    @extend_schema(
        operation_id="join_tournament",
        tags=_TAGS,
        request=EntrySerializer,
        examples=examples({"Defaults": {}, "With automatic draws": {"auto_draw": True}}),
        responses={200: OpenApiResponse(Tournament, "You are entered, or already were.")},
        extensions=refusals(
            "account_required", "blocked", "not_member", "tournament_closed", "too_many_tournaments"
        ),
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Enter a tournament.

        Your matches then appear in your inbox, already dealt. A Swiss can be entered, or entered
        again, until its last round is paired.
        """
        entry = self.body(EntrySerializer)
        self.spend(limits.ENTRIES)
        entering.join(self.caller, tournament_id, **entry)
        return Response(self.shown(tournament_id))


class LeaveView(_TournamentBase):
    @requires("play")
    @extend_schema(
        operation_id="leave_tournament",
        tags=_TAGS,
        responses={200: OpenApiResponse(Tournament, "You will not be paired again.")},
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Withdraw from a tournament.

        Your scores stand. A match that has been dealt is still yours to play or to resign.
        """
        self.body(StrictSerializer)
        self.spend(limits.ENTRIES)
        entering.leave(self.caller, tournament_id)
        return Response(self.shown(tournament_id))


class StartView(_TournamentBase):
    @in_lane(Lane.HEAVY)
    @requires("play")
    @extend_schema(
        operation_id="start_tournament",
        tags=_TAGS,
        responses={200: OpenApiResponse(Tournament, "It has started, or already had.")},
        extensions=refusals("not_organiser", "tournament_closed"),
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Start your tournament now.

        With fewer than two entrants it is cancelled instead.
        """
        self.body(StrictSerializer)
        self.spend(limits.ORGANISING)
        organising.start(self.caller, tournament_id)
        return Response(self.shown(tournament_id))


class CancelView(_TournamentBase):
    @requires("play")
    @extend_schema(
        operation_id="cancel_tournament",
        tags=_TAGS,
        responses={200: OpenApiResponse(Tournament, "It is cancelled, or already was.")},
        extensions=refusals("not_organiser", "tournament_closed"),
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Cancel your tournament.

        No further round is paired. Matches that have been dealt play on, and are counted.
        """
        self.body(StrictSerializer)
        self.spend(limits.ORGANISING)
        organising.cancel(self.caller, tournament_id)
        return Response(self.shown(tournament_id))


class EntrantView(_TournamentBase):
    @requires("play")
    @extend_schema(
        operation_id="remove_tournament_entrant",
        tags=_TAGS,
        responses={204: OpenApiResponse(description="They are withdrawn, or already were.")},
        extensions=refusals("not_organiser", "tournament_closed"),
    )
    def delete(self, request: Request, tournament_id: UUID, entrant_id: UUID) -> Response:
        """Withdraw an entrant from your tournament.

        It is as if they had left. To keep them from entering again, block them.
        """
        self.spend(limits.ORGANISING)
        organising.remove_entrant(self.caller, tournament_id, entrant_id)
        return Response(status=204)
