"""Deleting an account, once its player has left every table."""

from django.db import transaction

from bergen_core.api.problems import Problem
from bergen_core.db.locks import lock_name
from games.accounts.services import withdrawal
from players.accounts import services as accounts
from players.models import Player


def delete_account(player: Player) -> None:
    if player.is_staff:
        _step_down(player)
    # Until no seat is left, since another device may sit down meanwhile.
    while True:
        with transaction.atomic():
            player = accounts.lock_confirmed(player)
            if not withdrawal.seats_in_use().filter(player=player).exists():
                accounts.erase(player)
                return
        withdrawal.withdraw_from_all(player, "deleted")


def _step_down(operator: Player) -> None:
    """First of all, so that of two who leave at once, the one who is refused has lost nothing."""
    with transaction.atomic():
        # A ban of an operator takes this too.
        lock_name("operators")
        accounts.lock_confirmed(operator)
        Player.objects.filter(pk=operator.pk).update(is_staff=False)
        if not Player.objects.filter(is_staff=True, is_active=True).exists():
            detail = "You are the last operator. Make another with `bergen createsuperuser` first."
            raise Problem("forbidden", detail)
