from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from players.models import Block, Player


def blocks_by(blocker: Player, limit: int, cursor: Key | None = None) -> Slice[Block]:
    blocks = falling(Block.objects.filter(blocker=blocker), ("created_at", "blocked_id"), cursor)
    return slice_of(
        blocks.select_related("blocked"),
        limit,
        key=lambda block: (block.created_at, block.blocked_id),
    )


def is_blocked(player: Player, by: Iterable[Player]) -> bool:
    return Block.objects.filter(blocked=player, blocker__in=by).exists()


def kept_apart_from(player: Player) -> set[UUID]:
    """Those whom `player` has blocked, and those who have blocked `player`."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {one for pair in blocks.values_list("blocker", "blocked") for one in pair} - {player.id}
