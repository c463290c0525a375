from typing import Any

from django.db.models.signals import pre_save
from django.dispatch import receiver

from players.accounts.signals import account_erased, account_exported, password_changed
from players.mail import addresses, schemas, services
from players.mail.selectors import email_address_of
from players.models import EmailAddress, Player


@receiver(pre_save, sender=EmailAddress)
def update_loaded_address(instance: EmailAddress, raw: bool, **_: Any) -> None:
    """A dump is loaded after the migration that would have done this."""
    if raw:
        addresses.bring_up_to_date(instance)


@receiver(password_changed)
def drop_replacement(player: Player, **_: Any) -> None:
    """It may have been given by whoever knew the old password."""
    services.drop_replacement(player)


@receiver(account_erased)
def erase_address(player: Player, **_: Any) -> None:
    services.forget_address(player)


@receiver(account_exported)
def export_address(player: Player, **_: Any) -> dict[str, object]:
    return {"email": schemas.Email.of(email_address_of(player))}
