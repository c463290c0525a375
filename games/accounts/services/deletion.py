"""Deleting an account, and clearing away what nobody will come back for."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef

from bergen_core.times import now
from games import engine
from games.lobby.services import seating
from games.models import Entrant, Match, NextSeed, Receipt, Seat
from games.models.match import UNFINISHED
from games.play.services import actions
from games.play.services.changes import locked_change
from players.accounts import services as accounts
from players.models import Player

RECEIPT_LIFE = timedelta(hours=48)
IDLE_GUEST_LIFE = timedelta(days=7)
_BATCH = 500


def delete_account(player: Player) -> None:
    seats = Seat.objects.filter(player=player, status__in=UNFINISHED, forfeit=None)
    while True:
        # A transaction for each match, since a match is always locked before its players.
        for match_id in seats.values_list("match_id", flat=True):
            _withdraw(player, match_id)
        with transaction.atomic():
            accounts.lock([player.pk])
            # Another device may have sat down meanwhile.
            if not seats.exists():
                Receipt.objects.filter(player=player).delete()
                NextSeed.objects.filter(player=player).delete()
                Match.objects.filter(importer=player).delete()
                accounts.erase(player)
                return


def clean_up() -> None:
    """Remove old idempotency keys, and guests who have no seat, import or tournament."""
    old_receipts = Receipt.objects.filter(created_at__lt=now() - RECEIPT_LIFE)
    idle_guests = Player.objects.filter(
        ~Exists(Seat.objects.filter(player=OuterRef("pk"))),
        ~Exists(Match.objects.filter(importer=OuterRef("pk"))),
        ~Exists(Entrant.objects.filter(player=OuterRef("pk"))),
        guest=True,
        created_at__lt=now() - IDLE_GUEST_LIFE,
    )
    with transaction.atomic():
        old_receipts.delete()
    while batch := list(idle_guests.values_list("pk", flat=True)[:_BATCH]):
        with transaction.atomic():
            idle_guests.filter(pk__in=accounts.lock(batch)).delete()


def _withdraw(player: Player, match_id: UUID) -> None:
    with locked_change(match_id) as change:
        seat = change.table.place_of(player)
        if seat is None or seat.forfeit or change.match.is_over:
            return
        if change.match.status == "waiting":
            seating.stand_up(change, seat, "account_closed")
        else:
            actions.act(change, engine.Action(seat.number, engine.Forfeit("deleted")), "person")
