from django.conf import settings
from django.db import transaction

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from players.accounts import services as accounts
from players.mail import codes, outbox
from players.models import EmailAddress, Mail, Player
from players.tokens import services as tokens

ADDRESS_CHANGES = rates.Rate("changes of e-mail address by one player", 10, 3600)
RESET_REQUESTS = rates.Rate("password resets asked for from one address", 20, 3600)


def require_mail() -> None:
    if not settings.SENDS_MAIL:
        raise Problem("email_disabled")


def set_address(player: Player, email: str) -> EmailAddress:
    """The caller has checked the password."""
    rates.spend([(ADDRESS_CHANGES, str(player.pk))])
    with transaction.atomic():
        accounts.lock_confirmed(player)
        address = EmailAddress.objects.filter(player=player, folded=email.lower()).first()
        if address is None:
            remove_address(player)
            address = EmailAddress.objects.create(player=player, email=email, folded=email.lower())
        outbox.post("confirm", email, player)
    return address


def remove_address(player: Player) -> None:
    """Its codes go with it, and it is told."""
    with transaction.atomic():
        accounts.lock_confirmed(player)
        if former := EmailAddress.objects.filter(player=player).first():
            former.delete()
            if settings.SENDS_MAIL:
                outbox.post("changed", former.email, player)


def forget_address(player: Player) -> None:
    """In silence, and with the mail that it is owed."""
    for address in EmailAddress.objects.filter(player=player):
        address.delete()
    Mail.objects.filter(player=player).delete()


def confirm_address(code: str) -> None:
    with transaction.atomic():
        EmailAddress.objects.filter(player=codes.redeem(code, "confirm")).update(confirmed=True)


def ask_for_reset(caller_address: str, email: str) -> None:
    rates.spend([(RESET_REQUESTS, caller_address)])
    outbox.post("reset", email)


def reset_password(code: str, password: str) -> tuple[Player, str]:
    """The player, and the only token that they then have. A refused password costs no code."""
    with transaction.atomic():
        player = codes.redeem(code, "reset")
        player = accounts.change(player, username=None, password=password, keeping=None)
        return player, tokens.issue(player)[1]
