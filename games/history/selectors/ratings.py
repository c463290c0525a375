"""Rating history and leaderboards."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from games.models import Seat
from players.models import Player, Pool, Rating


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
    """Ratings with their ranks. The cursor carries the last rank, so a deep page counts nothing."""
    ratings = Rating.objects.filter(
        pool=pool, ranked=True, player__bot=bots, player__is_active=True
    )
    best = falling(ratings.select_related("player"), ("mu", "player_id"), cursor)[: limit + 1]
    ranked = list(enumerate(best, cursor[2] + 1 if cursor else 1))
    return slice_of(ranked, limit, key=lambda row: (row[1].mu, row[1].player_id, row[0]))
