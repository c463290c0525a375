"""Whether a rating was won, or given by accounts that were made to lose."""

from collections import defaultdict
from datetime import timedelta
from heapq import nlargest
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from games.models import Seat
from players.models import PROVISIONAL_MATCHES, Rating

RECENT_MATCHES = 100
FEW_ACCOUNTS = 10
NEW_FOR = timedelta(days=7)
_COLUMNS = (
    *("match_id", "place", "forfeit", "finished_at"),
    *("rating_order", "player_id", "player__created_at"),
)


class Gains(NamedTuple):
    """Rating points from one pool's latest matches. Losses are left out."""

    rating: Rating
    total: float
    from_forfeits: float
    # From each of the few new accounts that gave the most.
    from_newcomers: dict[UUID, float]

    @property
    def is_doubtful(self) -> bool:
        return max(self.from_forfeits, sum(self.from_newcomers.values())) * 2 > self.total


def ranked_against_people() -> QuerySet[Rating]:
    listed = Rating.objects.filter(
        ~Q(pool="cpu"), ranked=True, player__is_active=True, player__off_leaderboards=False
    )
    return listed.select_related("player").order_by("-mu", "pk")


def gains_of(rating: Rating) -> Gains:
    """A match's gain is shared equally among those who finished behind."""
    rated = Seat.objects.filter(player=rating.player, pool=rating.pool, rating_order__isnull=False)
    recent = rated.order_by("-rating_order").values_list("match", "place", "rating_change")
    gained = {key: (place, change) for key, place, change in recent[:RECENT_MATCHES] if change}
    beaten = defaultdict(list)
    for seat in Seat.objects.filter(match__in=gained).values_list(*_COLUMNS, named=True):
        place, change = gained[seat.match_id]
        if change > 0 and seat.place > place:
            beaten[seat.match_id].append(seat)
    total = from_forfeits = 0.0
    given = defaultdict[UUID, float](float)
    for match_id, seats in beaten.items():
        share = gained[match_id][1] / len(seats)
        for seat in seats:
            total += share
            from_forfeits += share if seat.forfeit else 0
            is_young = seat.finished_at - seat.player__created_at < NEW_FOR
            if is_young or (seat.rating_order or 0) <= PROVISIONAL_MATCHES:
                given[seat.player_id] += share
    most_generous = nlargest(FEW_ACCOUNTS, given.items(), key=lambda pair: pair[1])
    return Gains(rating, total, from_forfeits, dict(most_generous))
