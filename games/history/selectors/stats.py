"""What a player's matches add up to."""

from dataclasses import replace

from django.db.models import Sum

from games.lobby.selectors.filters import FINISHED, Filters
from games.models import Seat, Totals
from games.models.totals import SUMMED
from players.models import Player


def totals_of(player: Player, viewer: Player | None, filters: Filters) -> Totals:
    scope = "all" if viewer == player else "public"
    if filters == Filters():
        return Totals.objects.filter(player=player, scope=scope).first() or Totals()
    return _filtered_totals(scope, replace(filters, player=player, statuses=FINISHED))


def _filtered_totals(scope: str, filters: Filters) -> Totals:
    seats = Seat.objects.filter(filters.condition("match_id"), player=filters.player, in_stats=True)
    if scope == "public":
        seats = seats.filter(visibility="public")
    sums = seats.aggregate(*[Sum(name) for name in SUMMED])
    totals = Totals(**{name: sums[f"{name}__sum"] or 0 for name in SUMMED})
    for wins in seats.order_by("finished_at", "match_id").values_list("wins", flat=True):
        totals.count_result(bool(wins))
    return totals
