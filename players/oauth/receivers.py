from typing import Any

from django.dispatch import receiver

from players.accounts.signals import account_closed, account_erased, account_exported
from players.models import AuthorizationCode, Player
from players.oauth import schemas, services


@receiver(account_closed)
def disconnect_apps(player: Player, **_: Any) -> None:
    """Banning its owner is how an operator stops an app."""
    services.revoke_tokens_of(player.apps.all())


@receiver(account_erased)
def erase_apps_and_codes(player: Player, **_: Any) -> None:
    services.delete(player.apps.all())
    AuthorizationCode.objects.filter(player=player).delete()


@receiver(account_exported)
def export_apps(player: Player, **_: Any) -> dict[str, object]:
    return {"apps": [schemas.App.of(app) for app in player.apps.order_by("created_at")]}
