"""Counting each match once it is over and reviewed. What has been counted never changes."""

from uuid import UUID

from django.db.models import QuerySet

from games.models import Move, Pairing, Seat, Tournament
from games.play.selectors import tables
from games.play.selectors.tables import Table
from games.study.services import review_queue
from games.tournaments import standings
from games.tournaments.services import rounds
from games.tournaments.services.changes import attend_to_each, locked_tournament
from games.tournaments.standings import Score


def count_ended_matches() -> None:
    attend_to_each(_uncounted().values_list("tournament", flat=True).distinct(), _count)


def _uncounted() -> QuerySet[Pairing]:
    return Pairing.objects.filter(scores=None, match__finished_at__isnull=False)


def _count(tournament_id: UUID) -> None:
    match_ids = _uncounted().filter(tournament=tournament_id).values_list("match", flat=True)
    ready = [table for table in tables.load_many(list(match_ids)) if not _awaits_review(table)]
    if not ready:
        return
    with locked_tournament(tournament_id) as tournament:
        for table in ready:
            scores = [list(_score_of(table, seat)) for seat in table.seats]
            if Pairing.objects.filter(match=table.match, scores=None).update(scores=scores):
                _withdraw_no_shows(tournament, table)
        rounds.end_if_counted(tournament)


def _awaits_review(table: Table) -> bool:
    """Asks for the review if nobody has. A tournament takes its turns as one asker."""
    match = table.match
    if match.status == "cancelled" or all(seat.earned is not None for seat in table.seats):
        return False
    return not review_queue.add(match, asker=str(match.tournament_id)).has_failed


def _score_of(table: Table, seat: Seat) -> Score:
    if table.match.status == "cancelled":
        return standings.CANCELLED
    by_forfeit = any(one.forfeit for one in table.seats)
    return standings.score_of(won=seat.place == 1, by_forfeit=by_forfeit, earned=seat.earned)


def _withdraw_no_shows(tournament: Tournament, table: Table) -> None:
    own_moves = Move.objects.filter(match=table.match, kind="move", actor="person")
    for seat in table.seats:
        if seat.forfeit == "timeout" and not own_moves.filter(seat=seat.number).exists():
            # Unless they have turned up since, and asked to play on.
            absent = tournament.entrants.filter(joined_at__lte=table.match.finished_at)
            absent.filter(player=seat.player_id).update(withdrawn=True)
