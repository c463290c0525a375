from typing import Any

from django.dispatch import receiver

from players.accounts.signals import account_erased, account_exported
from players.mail import schemas, services
from players.mail.selectors import email_address_of
from players.models import Player


@receiver(account_erased)
def erase_address(player: Player, **_: Any) -> None:
    services.forget_address(player)


@receiver(account_exported)
def export_address(player: Player, **_: Any) -> dict[str, object]:
    return {"email": schemas.Email.of(email_address_of(player))}
