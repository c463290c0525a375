from typing import Any
from uuid import UUID

from django.db.models.signals import pre_save
from django.dispatch import receiver

from bergen_core.realtime.long_poll import users_waiting
from bergen_core.times import rfc3339
from players import names, presence
from players.accounts.signals import account_exported
from players.models import Player


@receiver(pre_save, sender=Player)
def fill_name_key(instance: Player, **_: Any) -> None:
    """A dump from version 1.0 has no keys, and is loaded after the migration that makes them."""
    if instance.username and not instance.name_key:
        instance.name_key = names.key_of(instance.username)


@receiver(users_waiting)
def note_those_waiting(user_ids: list[UUID], **_: Any) -> None:
    presence.note(user_ids)


@receiver(account_exported)
def export_names_and_places(player: Player, **_: Any) -> dict[str, object]:
    return {
        "resting_names": [
            {"username": rest.username, "until": rfc3339(rest.until)}
            for rest in player.resting_names.order_by("until", "pk")
        ],
        "login_places": [
            {"last_login_at": rfc3339(place.last_login_at)}
            for place in player.login_places.order_by("last_login_at")
        ],
    }
