"""What a player's matches add up to: stats, rating history and places."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, QuerySet, Sum

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from games.lobby.selectors.filters import Filters
from games.models import Seat, Totals
from games.models.club import is_member
from games.models.counters import SUMMED
from games.models.hand_results import HandResult, counted_results
from players.models import Player, Pool, Rating
from players.ratings.ladder import Board, PlayerIds

# Against the computer, a match that goes badly could be left on its long clock for weeks.
MOST_UNFINISHED_CPU_MATCHES = 2


def totals_of(viewer: Player | None, filters: Filters) -> Totals:
    """Of `filters.player`."""
    if filters == Filters(player=filters.player):
        scope = "all" if viewer == filters.player else "public"
        return Totals.objects.filter(player=filters.player, scope=scope).first() or Totals()
    seats = _counted_seats(viewer, filters)
    sums = seats.aggregate(*[Sum(name) for name in SUMMED])
    totals = Totals(**{name: sums[f"{name}__sum"] or 0 for name in SUMMED})
    for wins in seats.order_by("finished_at", "match_id").values_list("wins", flat=True):
        totals.count_result(bool(wins))
    return totals


def hand_results_of(viewer: Player | None, filters: Filters) -> dict[HandResult, int]:
    """How often each way for a hand to go has come to `filters.player`."""
    packed = _counted_seats(viewer, filters).values_list("hand_results", flat=True)
    return counted_results(one for one in packed if one)


def _counted_seats(viewer: Player | None, filters: Filters) -> QuerySet[Seat]:
    condition = filters.finished().condition("match_id")
    seats = Seat.objects.filter(condition, player=filters.player, in_stats=True)
    if filters.imported:
        return seats.none()
    sees_all = viewer == filters.player or is_member(viewer, filters.club)
    return seats if sees_all else seats.filter(visibility="public")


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
    return slice_of(rows, limit, key=lambda row: (row[1].mu, row[1].player_id))


def players_with_open_cpu_matches() -> PlayerIds:
    """Those who have more rated ones unfinished than a ranked player may."""
    seats = Seat.objects.filter(status="active", pool="cpu", player__isnull=False)
    counted = seats.values("player").annotate(matches=Count("*"))
    return counted.filter(matches__gt=MOST_UNFINISHED_CPU_MATCHES).values_list("player", flat=True)
