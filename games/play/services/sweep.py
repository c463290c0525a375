"""Queueing again the CPU turns and ratings that are due and not done."""

from django.db import transaction

from bergen_core.times import now
from games import engine
from games.models import Match
from games.play.selectors.work import IS_SPARE
from games.play.services.changes import TASK_PATIENCE, queue_work

_MOST_REQUEUED = 500


def requeue_matches() -> None:
    overdue = Match.objects.filter(~IS_SPARE, due_at__lt=now(), rules_version=engine.RULES_VERSION)
    if not overdue.exists():
        return
    with transaction.atomic():
        # A locked match is being dealt with, and waiting for it could deadlock.
        free = overdue.select_for_update(skip_locked=True, no_key=True).order_by("due_at")
        owed = list(free.values_list("pk", "status", "version")[:_MOST_REQUEUED])
        # Moved ahead, or a backlog would be queued again every second.
        overdue.filter(pk__in=[work[0] for work in owed]).update(due_at=now() + 2 * TASK_PATIENCE)
    for work in owed:
        queue_work(*work)
