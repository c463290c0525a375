"""Once a second: run the clocks, and queue again whatever is due and has not been done."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import DateTimeField, F, Value

from bergen_core.db.locks import lock_name
from bergen_core.times import now
from games import engine
from games.models import Match, Pulse
from games.play.services import actions
from games.play.services.changes import TASK_PATIENCE, locked_change, queue_work
from games.play.services.finish import cancel

logger = logging.getLogger(__name__)

# Pulses come every second, so a longer silence than this is an outage.
_OUTAGE = timedelta(seconds=3)
# A move sent just in time may still be on its way.
_GRACE = timedelta(seconds=1)
_MOST_REQUEUED = 500


def run_clocks() -> None:
    if counted_until := _count_time():
        cutoff = counted_until - _GRACE
        for match_id in Match.objects.filter(deadline__lt=cutoff).values_list("pk", flat=True):
            try:
                _expire(match_id, cutoff)
            except Exception:
                logger.exception("a timeout failed", extra={"fields": {"match_id": match_id}})


def record_heartbeat(part: str, at: datetime) -> None:
    Pulse.objects.bulk_create(
        [Pulse(part=part, at=at)], update_conflicts=True, update_fields=["at"], unique_fields=["pk"]
    )


def _count_time() -> datetime | None:
    """Up to when players' time has run. It runs only while both the web and the sweep do."""
    with transaction.atomic():
        lock_name("clocks")
        pulses = dict(Pulse.objects.values_list("part", "at"))
        record_heartbeat("sweep", now())
        if "web" not in pulses:
            return None
        until = min(now(), pulses["web"])
        since = pulses.get("clocks", until)
        if until - since > _OUTAGE:
            _give_back(since, until)
        record_heartbeat("clocks", until)
    return until


def _give_back(since: datetime, until: datetime) -> None:
    running = Match.objects.filter(deadline__isnull=False)
    running.filter(waiting_since__lte=since).update(deadline=F("deadline") + (until - since))
    # A clock that was started during the gap starts again.
    running.filter(waiting_since__gt=since, waiting_since__lt=until).update(
        deadline=F("deadline") + (Value(until, DateTimeField()) - F("waiting_since"))
    )
    logger.info("clocks extended", extra={"fields": {"seconds": (until - since).total_seconds()}})


def _expire(match_id: UUID, cutoff: datetime) -> None:
    with locked_change(match_id) as change:
        match = change.match
        if match.deadline is None or match.deadline >= cutoff:
            return
        if match.turn is None:
            cancel(change, "clock")
        else:
            actions.act(change, engine.Action(match.turn, engine.Forfeit("timeout")), "clock")


def requeue_matches() -> None:
    overdue = Match.objects.filter(due_at__lt=now())
    with transaction.atomic():
        # A locked match is being dealt with, and waiting for it could deadlock.
        free = overdue.select_for_update(skip_locked=True, no_key=True).order_by("due_at")
        owed = list(free.values_list("pk", "status", "version")[:_MOST_REQUEUED])
        # Moved ahead, or a backlog would be queued again every second.
        overdue.filter(pk__in=[work[0] for work in owed]).update(due_at=now() + 2 * TASK_PATIENCE)
    for work in owed:
        queue_work(*work)
