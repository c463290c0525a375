from typing import Any
from uuid import UUID

from django.db.models.signals import pre_save
from django.dispatch import receiver

from bergen_core.realtime.long_poll import users_waiting
from players import names, presence
from players.models import Player


@receiver(pre_save, sender=Player)
def fill_name_key(instance: Player, **_: Any) -> None:
    """A dump from version 1.0 has no keys, and is loaded after the migration that makes them."""
    if instance.username and not instance.name_key:
        instance.name_key = names.key_of(instance.username)


@receiver(users_waiting)
def note_those_waiting(user_ids: list[UUID], **_: Any) -> None:
    presence.note(user_ids)
