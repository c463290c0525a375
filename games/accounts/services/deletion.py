"""Deleting an account, once its player has left every table."""

from django.db import transaction

from games.accounts.services import withdrawal
from players.accounts import services as accounts
from players.models import Player


def delete_account(player: Player) -> None:
    # Until no seat is left, since another device may sit down meanwhile.
    while True:
        with transaction.atomic():
            player = accounts.lock_confirmed(player)
            if not withdrawal.seats_in_use().filter(player=player).exists():
                accounts.erase(player)
                return
        withdrawal.withdraw_from_all(player, "deleted")
