"""How the whole site is doing, for its operators. Private matches count here too."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db import connection
from django.db.models import Count, Q
from django.db.models.functions import TruncDate

from bergen_core.times import now
from games.models import DatabaseSize, Match, Seat
from games.models.days import start_of
from players.models import Player

DAYS_SHOWN = 14
_DAY = timedelta(days=1)
_SIZE_QUERIES = {
    "postgresql": "SELECT pg_database_size(current_database())",
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
}


class Activity(NamedTuple):
    day: date
    newcomers: int
    players: int
    matches: int


def recent_days() -> list[Activity]:
    """Today first. Each day has queries of its own, since a statement has only seconds."""
    days = [now().date() - ago * _DAY for ago in range(DAYS_SHOWN)]
    newcomers = Player.objects.filter(created_at__gte=start_of(days[-1]))
    arrivals = dict(newcomers.values_list(TruncDate("created_at")).annotate(Count("pk")))
    return [Activity(day, arrivals.get(day, 0), *_players_and_matches(day)) for day in days]


def database_bytes() -> int:
    with connection.cursor() as cursor:
        cursor.execute(_SIZE_QUERIES[connection.vendor])
        return int(cursor.fetchone()[0])


def note_size() -> None:
    today = now().date()
    DatabaseSize.objects.get_or_create(day=today, defaults={"bytes": database_bytes})
    DatabaseSize.objects.filter(day__lte=today - DAYS_SHOWN * _DAY).delete()


def bytes_a_day() -> float | None:
    """None until the size has been measured on two days."""
    if len(sizes := list(DatabaseSize.objects.order_by("day"))) < 2:
        return None
    return (sizes[-1].bytes - sizes[0].bytes) / (sizes[-1].day - sizes[0].day).days


def _players_and_matches(day: date) -> tuple[int, int]:
    finished = Match.objects.filter(
        status="finished",
        finished_at__gte=start_of(day),
        finished_at__lt=start_of(day + _DAY),
        importer=None,
    ).values("pk")
    # Each half has an index.
    halves = finished.filter(visibility="public").union(finished.exclude(visibility="public"))
    counts = Seat.objects.filter(match__in=halves).aggregate(
        players=Count("player", distinct=True), matches=Count("pk", filter=Q(number=0))
    )
    return counts["players"], counts["matches"]
