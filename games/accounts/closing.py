"""Deleting an account, and clearing away what nobody will come back for."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.db.locks import lock_name
from bergen_core.tasks import enqueue
from bergen_core.times import now
from games.accounts import withdrawal
from games.history.services import importing
from games.models import Entrant, Match, Membership, Puzzle, Receipt, Seat, Tournament
from players import presence
from players.accounts import services as accounts
from players.models import Player


def delete_account(player: Player) -> None:
    if player.is_staff:
        _step_down(player)
    # Until no seat is left, since another device may sit down meanwhile.
    while True:
        with transaction.atomic():
            # One at a time: each erases its own rows and then its traces in other people's, such
            # as their tokens and news, so two could wait for each other.
            lock_name("erasure")
            player = accounts.lock_confirmed(player, even_if_banned=True)
            if not withdrawal.seats_in_use().filter(player=player).exists():
                accounts.erase(player)
                return
        withdrawal.withdraw_from_all(player, "deleted")


def _step_down(operator: Player) -> None:
    """First of all, so that of two who leave at once, the one who is refused has lost nothing."""
    with transaction.atomic():
        # A ban of an operator takes this too.
        lock_name("operators")
        accounts.lock_confirmed(operator, even_if_banned=True)
        Player.objects.filter(pk=operator.pk).update(is_staff=False)
        if not Player.objects.filter(is_staff=True, is_active=True).exists():
            detail = _(
                "You are the last operator. Make another with `bergen createsuperuser` first."
            )
            raise Problem("forbidden", detail)


RECEIPT_LIFE = timedelta(hours=48)
IDLE_GUEST_LIFE = timedelta(days=7)
_BATCH = 500
# Reviews share this worker, and on SQLite moves share the writer.
_ERASURES_A_TASK = 10
_REST_SECONDS = 0.05


def clean_up() -> None:
    """Remove what closed accounts have left, old presence and idempotency keys, and idle guests."""
    withdrawal.withdraw_banned()
    _erase_ownerless_imports()
    # A tournament asks whether a winner who never had a turn has called since the deal.
    entered = Entrant.objects.filter(player=OuterRef("player"), tournament__status="active")
    presence.forget_the_absent(sparing=Q(Exists(entered)))
    old_receipts = Receipt.objects.filter(created_at__lt=now() - RECEIPT_LIFE)
    idle_guests = Player.objects.filter(
        ~Exists(Seat.objects.filter(player=OuterRef("pk"))),
        ~Exists(Match.objects.filter(importer=OuterRef("pk"))),
        ~Exists(Entrant.objects.filter(player=OuterRef("pk"))),
        ~Exists(Tournament.objects.filter(organiser=OuterRef("pk"))),
        ~Exists(Membership.objects.filter(player=OuterRef("pk"), removed=False)),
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


def _erase_ownerless_imports() -> None:
    ownerless = Match.objects.filter(importer__isnull=False, importer__username=None)
    for _erasure in range(_ERASURES_A_TASK):
        if not importing.erase_some(ownerless):
            return
        time.sleep(_REST_SECONDS)
    enqueue("clean_up")
