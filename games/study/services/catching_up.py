"""Reviews that nobody asked for. A finished seat that has not been considered is the reminder."""

import time
from uuid import UUID

from django.db import transaction

from games import engine
from games.models import Review, Seat
from games.play.selectors import tables
from games.play.services import changes
from games.study.services import review_queue
from games.study.services.counting import count_review
from players.accounts import services as accounts

# Few, so that a match that has just ended never waits behind a whole backlog.
MOST_QUEUED = 20
_SEATS_AT_A_TIME = 100
# On SQLite, moves wait for each of these writes.
_REST_SECONDS = 0.005


def catch_up() -> None:
    """Queue the reviews that are wanted, newest match first, as fast as they are being made."""
    unconsidered = Seat.objects.filter(
        status="finished", review_considered=False, match__rules_version=engine.RULES_VERSION
    )
    newest = unconsidered.order_by("-finished_at").values_list("match", flat=True)
    for match_id in dict.fromkeys(newest[:_SEATS_AT_A_TIME]):
        if review_queue.count_unasked() >= MOST_QUEUED:
            return
        with tables.unless_deleted():
            _consider(match_id)
        time.sleep(_REST_SECONDS)


def _consider(match_id: UUID) -> None:
    with transaction.atomic():
        table = changes.lock(match_id)
        if stored := Review.objects.filter(match=match_id, result__isnull=False).first():
            count_review(table, stored.result)
            return
        # Locked, or a guest who signs up just now would be passed over for good.
        players = accounts.lock([player.pk for player in table.people])
        if any(player.username and not player.guest for player in players.values()):
            review_queue.add(table.match, asker=None)
        Seat.objects.filter(match=match_id).update(review_considered=True)
