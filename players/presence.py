"""Who is online.

A request only leaves a note in its process's memory. Once a second the process stores its notes
in one statement, which is how other processes learn of them.
"""

import threading
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from bergen_core.times import now
from players.models import Player, Presence

ONLINE_FOR = timedelta(minutes=1)

_unstored: dict[UUID, datetime] = {}
_noting = threading.Lock()


def note(player_ids: Iterable[UUID]) -> None:
    with _noting:
        _unstored.update(dict.fromkeys(player_ids, now()))


def store_notes() -> None:
    with _noting:
        notes = sorted(_unstored.items())
    # Sorted, so that two processes take their locks in the same order.
    Presence.objects.bulk_create(
        [Presence(player_id=key, seen_at=at) for key, at in notes],
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["seen_at"],
    )
    with _noting:
        for key, at in notes:
            if _unstored.get(key) == at:
                del _unstored[key]


def forget(player_id: UUID) -> None:
    with _noting:
        _unstored.pop(player_id, None)
    Presence.objects.filter(player=player_id).delete()


def forget_the_absent(sparing: Q) -> None:
    Presence.objects.filter(seen_at__lt=now() - ONLINE_FOR).exclude(sparing).delete()


def is_online() -> Q:
    """The condition on players. One who hides is never online, by any question."""
    return Q(show_online=True, is_active=True, pk__in=here())


def here() -> QuerySet[Any, Any]:
    """A subquery for the ids of all who have been heard from lately."""
    since = now() - ONLINE_FOR
    with _noting:
        seen_here = [key for key, at in _unstored.items() if at > since]
    stored = Presence.objects.filter(seen_at__gt=since).values("player")
    return stored.union(Player.objects.filter(pk__in=seen_here).values("pk"), all=True)
