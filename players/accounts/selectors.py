from collections.abc import Collection, Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from bergen_core.api.pagination import Key, Slice, slice_of
from bergen_core.api.problems import Problem
from players import names, presence
from players.models import Block, Follow, Player


def player_named(username: str) -> Player:
    if player := Player.objects.named(username):
        return player
    raise Problem("not_found", _("No player has that name."))


def find_players(
    limit: int,
    cursor: Key | None = None,
    q: str = "",
    ids: Collection[UUID] | None = None,
    bot: bool | None = None,
    online: bool | None = None,
) -> Slice[Player]:
    """One page, by name. Guests and banned players are found only by their ids."""
    if ids is None:
        players = Player.objects.filter(guest=False, is_active=True)
    else:
        players = Player.objects.filter(pk__in=ids, username__isnull=False)
    if start := names.key_of(q):
        # No UTF-8 holds the byte FF.
        players = players.filter(name_key__gte=start, name_key__lt=start + b"\xff")
    if bot is not None:
        players = players.filter(bot=bot)
    if online is not None:
        players = players.filter(presence.is_online() if online else ~presence.is_online())
    if cursor:
        key, last_id = cursor
        players = players.filter(Q(name_key__gt=key) | Q(pk__gt=last_id), name_key__gte=key)
    return slice_of(
        players.order_by("name_key", "id"),
        limit,
        key=lambda player: (bytes(player.name_key or b"").decode(), player.pk),
    )


def online_among(players: Iterable[Player]) -> set[UUID]:
    online = Player.objects.filter(presence.is_online(), pk__in=[player.pk for player in players])
    return set(online.values_list("pk", flat=True))


class Ties(NamedTuple):
    followed: set[UUID]
    blocked: set[UUID]


def ties_of(viewer: Player, players: Iterable[Player]) -> Ties:
    others = [player for player in players if player != viewer]
    follows = Follow.objects.filter(follower=viewer, followed__in=others)
    blocks = Block.objects.filter(blocker=viewer, blocked__in=others)
    return Ties(
        set(follows.values_list("followed", flat=True)),
        set(blocks.values_list("blocked", flat=True)),
    )
