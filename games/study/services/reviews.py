"""Reviews are computed by a worker when first asked for, and kept."""

import time
from datetime import timedelta
from uuid import UUID

from django.db import transaction

from bergen_core.tasks import enqueue
from bergen_core.times import now
from games import cpu
from games.engine.storage import Json
from games.engine.wire import move_json
from games.history.selectors.logs import finished_history
from games.models import Review
from games.play.selectors import tables
from games.play.selectors.tables import Table

_PATIENCE = timedelta(seconds=10)
_MOST_REQUEUED = 20


def ask(table: Table) -> Json | None:
    """The review, or None while it is being computed."""
    table.require_finished()
    if review := Review.objects.filter(match=table.match).first():
        result: Json | None = review.result
        return result
    _, is_new = Review.objects.get_or_create(
        match=table.match, defaults={"due_at": now() + _PATIENCE}
    )
    if is_new:
        enqueue("review", str(table.match.pk))
    return None


def compute(match_id: UUID) -> None:
    owed = Review.objects.filter(match=match_id, due_at__isnull=False)
    if not owed.exists():
        return
    history = finished_history(tables.load(match_id))
    entries, actions = zip(*history.actions, strict=True)
    review = cpu.review(history.table.start, history.deals, actions, pause=_let_others_run)
    result = {
        "seats": [seat._asdict() for seat in review.seats],
        "choices": [
            {
                "seq": entries[choice.index].first_seq,
                "seat": choice.seat,
                "played": move_json(choice.played),
                "best": move_json(choice.best),
                "win_chance": choice.win_chance,
                "loss": choice.loss,
                "judgement": choice.judgement,
            }
            for choice in review.choices
        ],
    }
    with transaction.atomic():
        owed.update(result=result, due_at=None)


def requeue_overdue() -> None:
    overdue = Review.objects.filter(due_at__lt=now())
    owed = list(overdue.order_by("due_at").values_list("pk", flat=True)[:_MOST_REQUEUED])
    if owed:
        with transaction.atomic():
            overdue.filter(pk__in=owed).update(due_at=now() + _PATIENCE)
    for match_id in owed:
        enqueue("review", str(match_id))


def _let_others_run() -> None:
    # Embedded, this thread shares the interpreter with requests and CPU turns.
    time.sleep(0.001)
