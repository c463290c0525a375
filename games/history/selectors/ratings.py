"""Rating history and leaderboards."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from games.models import Seat
from players.models import Player, Pool, Rating
from players.ratings.ladder import Board


class RatedSeat(NamedTuple):
    """The columns that a seat has once it is rated."""

    match_id: UUID
    rating_order: int
    rated_at: datetime
    pool: Pool
    rating_after: int
    deviation_after: int
    rating_change: int


def rated_seats(
    player: Player, limit: int, pool: str | None = None, cursor: Key | None = None
) -> Slice[RatedSeat]:
    """Rated matches are always public, so anyone may read this."""
    seats = Seat.objects.filter(player=player, rating_order__isnull=False)
    if pool:
        seats = seats.filter(pool=pool)
    if cursor:
        seats = seats.filter(rating_order__lt=cursor[0])
    rows = seats.order_by("-rating_order").values_list(*RatedSeat._fields)[: limit + 1]
    return slice_of([RatedSeat(*row) for row in rows], limit, key=lambda seat: (seat.rating_order,))


def leaderboard(
    pool: str, bots: bool, limit: int, cursor: Key | None = None
) -> Slice[tuple[int, Rating]]:
    """Ratings with their ranks."""
    board = Board(pool, bots)
    best = falling(board.ratings().select_related("player"), ("mu", "player_id"), cursor)
    ratings = list(best[: limit + 1])
    ranks = board.ranks(rating.shown for rating in ratings)
    rows = [(ranks[rating.shown], rating) for rating in ratings]
    # Nothing reads a cursor's rank. It keeps the form of those that clients already hold.
    return slice_of(rows, limit, key=lambda row: (row[1].mu, row[1].player_id, row[0]))
