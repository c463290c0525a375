"""How the workers are doing, for health checks and metrics."""

from datetime import timedelta

from bergen_core.times import now
from games.models import Match, Pulse, Review
from players.notifications.selectors import sendable

_LATE = timedelta(seconds=5)


def seconds_since_sweep() -> float | None:
    pulse = Pulse.objects.filter(part="sweep").first()
    return (now() - pulse.at).total_seconds() if pulse else None


def overdue_work() -> dict[str, int]:
    late = now() - _LATE
    owed = Match.objects.filter(due_at__isnull=False, waiting_since__lt=late)
    return {
        "cpu_turn": owed.filter(status="active").count(),
        "rating": owed.filter(status="finished").count(),
        "timeout": Match.objects.filter(deadline__lt=late).count(),
        "notification": sendable(late).count(),
        "review": Review.objects.filter(due_at__isnull=False).count(),
    }
