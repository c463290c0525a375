"""Stats, rating history and leaderboards."""

from dataclasses import replace

from django.db.models import Sum

from bergen_core.api.pagination import Key, Page, falling, page_of
from games import engine
from games.engine.storage import Json
from games.lobby.selectors.filters import Filters
from games.models import Seat, Totals
from games.models.counters import COUNTERS
from players.models import Player, Rating
from players.selectors import rating_json


def stats_json(player: Player, viewer: Player | None, filters: Filters) -> Json:
    scope = "all" if viewer == player else "public"
    if filters == Filters():
        totals = Totals.objects.filter(player=player, scope=scope).first() or Totals()
    else:
        totals = _filtered_totals(scope, replace(filters, player=player, status="finished"))
    return {
        "matches": totals.matches,
        "wins": totals.wins,
        "forfeits": totals.forfeits,
        "win_rate": totals.wins / totals.matches if totals.matches else None,
        "points_for": totals.points_for,
        "points_against": totals.points_against,
        "hands": totals.hands,
        "hands_won": totals.went_out + totals.blocks_won,
        "went_out": totals.went_out,
        "blocks_won": totals.blocks_won,
        "tiles_drawn": totals.tiles_drawn,
        "headers": {name: getattr(totals, f"{name}_headers") for name in engine.HEADERS},
        "streak": {"current": totals.streak, "best": totals.best_streak},
    }


def _filtered_totals(scope: str, filters: Filters) -> Totals:
    seats = Seat.objects.filter(filters.condition("match_id"), player=filters.player, in_stats=True)
    if scope == "public":
        seats = seats.filter(visibility="public")
    sums = seats.aggregate(*[Sum(name) for name in COUNTERS])
    totals = Totals(**{name: sums[f"{name}__sum"] or 0 for name in COUNTERS})
    for wins in seats.order_by("finished_at", "match_id").values_list("wins", flat=True):
        totals.count_result(bool(wins))
    return totals


def ratings_page(
    player: Player, limit: int, pool: str | None = None, cursor: Key | None = None
) -> Page:
    """Rated matches are always public, so anyone may read this."""
    seats = Seat.objects.filter(player=player, rating_order__isnull=False)
    if pool:
        seats = seats.filter(pool=pool)
    if cursor:
        seats = seats.filter(rating_order__lt=cursor[0])
    return page_of(
        list(seats.order_by("-rating_order")[: limit + 1]),
        limit,
        key=lambda seat: (seat.rating_order,),
        show=lambda seat: {
            "match_id": seat.match_id,
            "at": seat.rated_at,
            "pool": seat.pool,
            "rating": seat.rating_after,
            "deviation": seat.deviation_after,
            "change": seat.rating_change,
        },
    )


def leaderboard_page(pool: str, bots: bool, limit: int, cursor: Key | None = None) -> Page:
    """The cursor carries the last rank, so that a deep page counts nothing."""
    ratings = Rating.objects.filter(
        pool=pool, ranked=True, player__bot=bots, player__is_active=True
    )
    best = falling(ratings.select_related("player"), ("mu", "player_id"), cursor)[: limit + 1]
    return page_of(
        list(enumerate(best, cursor[2] + 1 if cursor else 1)),
        limit,
        key=lambda row: (row[1].mu, row[1].player_id, row[0]),
        show=lambda row: {
            "rank": row[0],
            "username": row[1].player.username,
            **rating_json(row[1]),
        },
    )
