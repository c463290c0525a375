"""Clearing away what nobody will come back for."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from bergen_core.times import now
from games.accounts.services import withdrawal
from games.models import Entrant, Match, Puzzle, Receipt, Seat
from players import presence
from players.accounts import services as accounts
from players.models import Player

RECEIPT_LIFE = timedelta(hours=48)
IDLE_GUEST_LIFE = timedelta(days=7)
_BATCH = 500


def clean_up() -> None:
    """Remove banned players' seats, old presence and idempotency keys, and idle guests."""
    withdrawal.withdraw_banned()
    presence.forget_the_absent()
    old_receipts = Receipt.objects.filter(created_at__lt=now() - RECEIPT_LIFE)
    idle_guests = Player.objects.filter(
        ~Exists(Seat.objects.filter(player=OuterRef("pk"))),
        ~Exists(Match.objects.filter(importer=OuterRef("pk"))),
        ~Exists(Entrant.objects.filter(player=OuterRef("pk"))),
        ~Exists(Puzzle.objects.filter(player=OuterRef("pk"), answer_number__gt=0)),
        guest=True,
        created_at__lt=now() - IDLE_GUEST_LIFE,
    )
    # In batches, since a task's statement has only seconds.
    while times := list(old_receipts.order_by("created_at").values_list("created_at")[:_BATCH]):
        old_receipts.filter(created_at__lte=times[-1][0]).delete()
    while batch := list(idle_guests.values_list("pk", flat=True)[:_BATCH]):
        with transaction.atomic():
            idle_guests.filter(pk__in=accounts.lock(batch)).delete()
