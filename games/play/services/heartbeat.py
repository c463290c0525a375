"""Signs of life, by which the clocks run and the service counts as ready."""

from datetime import datetime, timedelta

from bergen_core.times import now
from games.models import Pulse
from games.models.upkeep import Part

_LATELY = timedelta(seconds=2)


def record_heartbeat(part: Part, at: datetime) -> None:
    # One statement, so that a process which freezes here holds no lock.
    if not Pulse.objects.filter(part=part).update(at=at):
        Pulse.objects.get_or_create(part=part, defaults={"at": at})


def require_recent_write() -> None:
    """Raises the database's error if it only reads, as it does on a full disk or a standby."""
    if not Pulse.objects.filter(at__gt=now() - _LATELY).exists():
        record_heartbeat("probe", now())
