"""Reviews are computed by a worker, and kept."""

import logging
import time
from collections.abc import Callable
from functools import partial

from django.db import transaction
from django.utils.crypto import salted_hmac

from bergen_core.api.problems import Problem
from games.engine.storage import Json
from games.engine.wire import move_json
from games.history.services.logs import History, finished_history
from games.models import Review
from games.play.selectors import tables
from games.play.selectors.tables import Table
from games.play.services import changes
from games.study import limits
from games.study.services import judging, review_queue
from games.study.services.counting import count_review
from players.mail import outbox as mail_outbox
from players.models import Player

logger = logging.getLogger(__name__)

# How long a review runs before it looks for mail, or a short review, to let through.
SLICE_SECONDS = 0.25


def ask(table: Table, viewer: Player | None, address: str) -> Json | None:
    """The review, or None while it is being computed."""
    table.require_finished()
    asker = str(viewer.pk) if viewer else salted_hmac("review", address).hexdigest()[:32]
    admit = partial(limits.spend_on_review, table.match, asker, address)
    review = review_queue.add(table.match, asker, admit)
    if review.has_failed:
        raise Problem("review_failed")
    result: Json | None = review.result
    return result


def compute_next() -> None:
    if review := review_queue.take_next():
        _compute(review, _pause_of(review))
        review_queue.wake_a_worker()


def _pause_of(review: Review) -> Callable[[], None]:
    """What a review does now and then, so that a long one keeps nobody waiting."""
    slice_ends = time.monotonic() + SLICE_SECONDS

    def pause() -> None:
        nonlocal slice_ends
        if time.monotonic() >= slice_ends:
            mail_outbox.send_next_new()
            review_queue.keep(review)
            if urgent := review_queue.take_next(ahead_of=review):
                try:
                    _compute(urgent, lambda: None)
                except Exception:
                    logger.exception("a review failed", extra={"fields": {"match_id": urgent.pk}})
            slice_ends = time.monotonic() + SLICE_SECONDS

    return pause


def _compute(review: Review, pause: Callable[[], None]) -> None:
    with tables.unless_deleted():
        result = _result_of(finished_history(tables.load(review.pk)), pause)
        with transaction.atomic():
            table = changes.lock(review.pk)
            if review_queue.complete(review, result):
                count_review(table, result)


def _result_of(history: History, pause: Callable[[], None]) -> Json:
    entries, actions = zip(*history.actions, strict=True)
    copied = sum(entry.seq <= (history.table.match.copied_until or 0) for entry in entries)
    review = judging.judge(history.table.start, history.deals, actions, copied, pause)
    return {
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
