from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models.functions import TruncDate

from games.models.match import Match

# A finish is stamped before it commits, and by its own machine's clock.
_SETTLING = timedelta(hours=1)


class Day(models.Model):
    """The public matches that finished on a past day, in UTC. A day with none has no row."""

    day = models.DateField(primary_key=True)
    matches = models.PositiveIntegerField()
    players = models.PositiveIntegerField()


def start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)


def settled_before(moment: datetime) -> datetime:
    """The midnight before which no more results can come."""
    return start_of((moment - _SETTLING).date())


def days_of(matches: models.QuerySet[Match]) -> list[Day]:
    """What the public results among `matches` add up to. Nothing is stored."""
    results = matches.filter(visibility="public", status="finished")
    days = results.values(day=TruncDate("finished_at", tzinfo=UTC)).annotate(
        matches=models.Count("pk", filter=models.Q(seats__number=0)),
        players=models.Count("seats__player", distinct=True),
    )
    return [Day(**day) for day in days]
