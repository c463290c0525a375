"""Against the computer, a match that goes badly could be left on its long clock for weeks."""

from django.db.models import Count

from games.models import Seat
from players.ratings.ladder import PlayerIds

MOST_UNFINISHED_CPU_MATCHES = 2


def players_with_open_cpu_matches() -> PlayerIds:
    """Those who have more rated ones unfinished than a ranked player may."""
    seats = Seat.objects.filter(status="active", pool="cpu", player__isnull=False)
    counted = seats.values("player").annotate(matches=Count("*"))
    return counted.filter(matches__gt=MOST_UNFINISHED_CPU_MATCHES).values_list("player", flat=True)
