from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_noop

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from players.accounts import services as accounts
from players.mail import addresses, codes, outbox
from players.models import EmailAddress, Mail, Player
from players.tokens import services as tokens


def email_address_of(player: Player) -> EmailAddress | None:
    return EmailAddress.objects.filter(player=player).first()


ADDRESS_CHANGES = rates.Rate(
    gettext_noop("Too many changes of e-mail address by one player"), 10, 3600
)
RESET_REQUESTS = rates.Rate(
    gettext_noop("Too many password resets asked for from one address"), 20, 3600
)


def require_mail() -> None:
    if not settings.SENDS_MAIL:
        raise Problem("email_disabled")


def set_address(player: Player, email: str) -> EmailAddress:
    """The caller has checked the password. A confirmed address stands until `email` is too."""
    rates.spend([(ADDRESS_CHANGES, str(player.pk))])
    key = addresses.key_of(email)
    with transaction.atomic():
        accounts.lock_confirmed(player)
        address = email_address_of(player) or EmailAddress(player=player)
        if address.confirmed:
            address.replacement = "" if key == address.folded else email
        elif key != address.folded:
            address.email, address.folded = email, key
        address.save()
        if address.pending:
            outbox.post("confirm", address.pending, player)
    return address


def remove_address(player: Player) -> None:
    """Its codes go with it, and so does any that was to replace it."""
    with transaction.atomic():
        accounts.lock_confirmed(player)
        if former := email_address_of(player):
            _tell_of_change(former)
            former.delete()


def drop_replacement(player: Player) -> None:
    """With any link not yet sent, which would otherwise be made under the new password."""
    EmailAddress.objects.filter(player=player).update(replacement="")
    Mail.objects.filter(player=player, kind="confirm").delete()


def forget_address(player: Player) -> None:
    """In silence, and with the mail that it is owed."""
    for address in EmailAddress.objects.filter(player=player):
        address.delete()
    Mail.objects.filter(player=player).delete()


def confirm_address(code: str) -> None:
    with transaction.atomic():
        address = codes.redeem(code, "confirm")
        if new := address.replacement:
            _tell_of_change(address)
            address.email, address.folded, address.replacement = new, addresses.key_of(new), ""
        address.confirmed = True
        address.save()


def ask_for_reset(caller_address: str, email: str) -> None:
    rates.spend([(RESET_REQUESTS, caller_address)])
    outbox.post("reset", email)


def reset_password(code: str, password: str, device: str | None) -> tuple[Player, str]:
    """The player, and the only token that they then have. A refused password costs no code."""
    with transaction.atomic():
        player = codes.redeem(code, "reset").player
        player = accounts.change(player, username=None, password=password, keeping=None)
        return player, tokens.issue(player, device)[1]


def _tell_of_change(former: EmailAddress) -> None:
    # One that was never confirmed may be a stranger's.
    if former.confirmed and settings.SENDS_MAIL:
        outbox.post("changed", former.email, former.player)
