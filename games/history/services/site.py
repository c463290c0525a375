"""The site's own figures. Past days are stored, and whatever is later is counted when asked for."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Max, Min, Q, QuerySet

from bergen_core.times import now
from games.models import Day, Match
from games.models.days import days_of, settled_before, start_of
from players import presence
from players.models import Player

DAYS_SHOWN = 90
_DAY = timedelta(days=1)


class Site(NamedTuple):
    players: int
    matches: int
    online: int
    # Each with its matches and its players.
    days: dict[date, tuple[int, int]]


def site_figures() -> Site:
    counted = {
        day: (matches, players)
        for day, matches, players in Day.objects.values_list("day", "matches", "players")
    }
    later = days_of(_results_after(max(counted, default=None)))
    counted |= {day.day: (day.matches, day.players) for day in later}
    today = now().date()
    shown = [today - ago * _DAY for ago in reversed(range(DAYS_SHOWN))]
    return Site(
        players=Player.objects.filter(guest=False, is_active=True).count(),
        matches=sum(matches for matches, _ in counted.values()),
        online=Player.objects.filter(presence.is_online()).count(),
        days={day: counted.get(day, (0, 0)) for day in shown},
    )


def store_past_days() -> None:
    _store_days_after(Day.objects.aggregate(last=Max("day"))["last"])


def rebuild_days() -> None:
    Day.objects.all().delete()
    _store_days_after(None)


def _store_days_after(last: date | None) -> None:
    """Oldest first, so that none is missing below the last. A task's statement has only seconds."""
    settled = Q(finished_at__lt=settled_before(now()))
    while first := _results_after(last).filter(settled).aggregate(at=Min("finished_at"))["at"]:
        its_results = _results_after(last).filter(finished_at__lt=start_of(first.date() + _DAY))
        Day.objects.bulk_create(days_of(its_results), ignore_conflicts=True)
        last = first.date()


def _results_after(day: date | None) -> QuerySet[Match]:
    results = Match.objects.filter(visibility="public", status="finished")
    return results.filter(finished_at__gte=start_of(day + _DAY)) if day else results
