"""Deleting an account, once its player has left every table."""

from django.db import transaction

from games.accounts.services import withdrawal
from players.accounts import services as accounts
from players.models import Player


def delete_account(player: Player) -> None:
    while True:
        withdrawal.withdraw_from_all(player, "deleted")
        with transaction.atomic():
            accounts.lock([player.pk])
            # Another device may have sat down meanwhile.
            if not withdrawal.seats_in_use().filter(player=player).exists():
                accounts.erase(player)
                return
