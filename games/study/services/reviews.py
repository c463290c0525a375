"""Reviews are computed by a worker when first asked for, and kept."""

import logging
import time
from collections.abc import Callable

from bergen_core.api.problems import Problem
from games import cpu
from games.engine.storage import Json
from games.engine.wire import move_json
from games.history.selectors.logs import finished_history
from games.models import Review
from games.play.selectors import tables
from games.play.selectors.tables import Table
from games.study.services import review_queue
from players.models import Player

logger = logging.getLogger(__name__)

# How long a review runs before it looks for a short one to let through.
SLICE_SECONDS = 0.25


def ask(table: Table, viewer: Player | None) -> Json | None:
    """The review, or None while it is being computed."""
    table.require_finished()
    review = review_queue.add(table.match, str(viewer.pk) if viewer else "anonymous")
    if review.has_failed:
        raise Problem("review_failed")
    result: Json | None = review.result
    return result


def compute_next() -> None:
    if review := review_queue.take_next():
        _compute(review, _pause_of(review))


def _pause_of(review: Review) -> Callable[[], None]:
    """What a review does between two choices, so that a long one keeps nobody waiting."""
    slice_ends = time.monotonic() + SLICE_SECONDS

    def pause() -> None:
        nonlocal slice_ends
        _let_other_threads_run()
        if time.monotonic() >= slice_ends:
            review_queue.keep(review)
            if urgent := review_queue.take_next(ahead_of=review):
                try:
                    _compute(urgent, _let_other_threads_run)
                except Exception:
                    logger.exception("a review failed", extra={"fields": {"match_id": urgent.pk}})
            slice_ends = time.monotonic() + SLICE_SECONDS

    return pause


def _compute(review: Review, pause: Callable[[], None]) -> None:
    review_queue.complete(review, _result_of(tables.load(review.pk), pause))


def _result_of(table: Table, pause: Callable[[], None]) -> Json:
    history = finished_history(table)
    entries, actions = zip(*history.actions, strict=True)
    review = cpu.review(history.table.start, history.deals, actions, pause)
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


def _let_other_threads_run() -> None:
    # Embedded, this thread shares the interpreter with requests and CPU turns.
    time.sleep(0.001)
