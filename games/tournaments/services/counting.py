"""Counting each match once it is over and reviewed. What has been counted never changes."""

from uuid import UUID

from django.db.models import QuerySet

from games.models import Pairing, Seat
from games.play.selectors import tables
from games.play.selectors.tables import Table
from games.study.services import review_queue
from games.tournaments import selectors, standings
from games.tournaments.services import absences, rounds
from games.tournaments.services.changes import attend_to_each, locked_tournament
from games.tournaments.standings import Score


def count_ended_matches() -> None:
    attend_to_each(_uncounted().values_list("tournament", flat=True).distinct(), _count)


def _uncounted() -> QuerySet[Pairing]:
    return Pairing.objects.filter(scores=None, match__finished_at__isnull=False)


def _count(tournament_id: UUID) -> None:
    match_ids = _uncounted().filter(tournament=tournament_id).values_list("match", flat=True)
    organiser_id = selectors.load(tournament_id).organiser_id
    ended = tables.load_many(list(match_ids))
    ready = [table for table in ended if not _awaits_review(table, organiser_id)]
    if not ready:
        return
    with locked_tournament(tournament_id) as tournament:
        for table in ready:
            counted = table.seats if table.match.status == "finished" else []
            scores = [list(_score_of(table, seat)) for seat in counted]
            if Pairing.objects.filter(match=table.match, scores=None).update(scores=scores):
                absences.note_absences(tournament, table)
        rounds.end_if_counted(tournament)


def _awaits_review(table: Table, organiser_id: UUID) -> bool:
    """Asks for the review if nobody has. All of an organiser's take their turns as one asker."""
    match = table.match
    if match.status == "cancelled" or all(seat.earned is not None for seat in table.seats):
        return False
    # Not the organiser's own name, or these would use up the reviews that they may ask for.
    return not review_queue.add(match, asker=f"for {organiser_id.hex}").has_failed


def _score_of(table: Table, seat: Seat) -> Score:
    by_forfeit = any(one.forfeit for one in table.seats)
    return standings.score_of(won=seat.place == 1, by_forfeit=by_forfeit, earned=seat.earned)
