"""What follows from a review: the seats' figures, the players' stats, and their puzzles."""

from django.db.models import F

from games.engine.storage import Json
from games.models import Puzzle, Seat, Totals
from games.models.counters import SKILL_SUMS
from games.play.selectors.tables import Table
from players.accounts import services as accounts


def count_review(table: Table, result: Json) -> None:
    """The caller holds the match's lock. Counting a review again changes nothing."""
    players = accounts.lock([player.pk for player in table.people])
    for seat in table.seats:
        _count_seat(seat, result["seats"][seat.number])
    open_accounts = {key for key, player in players.items() if player.username}
    mistakes = [puzzle for puzzle in _mistakes(table, result) if puzzle.player_id in open_accounts]
    Puzzle.objects.bulk_create(mistakes, ignore_conflicts=True)
    mistaken = {puzzle.player_id for puzzle in mistakes}
    Puzzle.objects.filter(player__in=mistaken, status="posed").update(status="paused")


def _count_seat(seat: Seat, figures: Json) -> None:
    counted = {name: getattr(seat, name) for name in SKILL_SUMS}
    seat.take_review(figures)
    seat.save(update_fields=["earned", "review_considered", *SKILL_SUMS])
    if seat.in_stats and seat.player_id:
        Totals.objects.filter(player=seat.player_id, scope__in=Totals.scopes_of(seat)).update(
            **{name: F(name) + (getattr(seat, name) - counted[name]) for name in SKILL_SUMS}
        )


def _mistakes(table: Table, result: Json) -> list[Puzzle]:
    match = table.match
    return [
        Puzzle(
            player=player,
            match=match,
            met_at=match.finished_at,
            seq=choice["seq"],
            loss=choice["loss"],
        )
        for choice in result["choices"]
        if choice["judgement"] in ("mistake", "blunder")
        if (player := table.seats[choice["seat"]].player)
    ]
