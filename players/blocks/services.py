"""Making, finding and erasing blocks."""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal, receiver
from django.utils.translation import gettext as _

from bergen_core.api.pagination import Key, Slice, newest_first
from bergen_core.api.problems import Problem, invalid
from bergen_core.times import rfc3339
from players.accounts import services as accounts
from players.accounts.signals import account_erased, account_exported
from players.models import Block, Follow, Player

# Sent with the `blocker` and the `blocked`, once the block has committed.
player_blocked = Signal()


def blocks_by(blocker: Player, limit: int, cursor: Key | None = None) -> Slice[Block]:
    blocks = Block.objects.filter(blocker=blocker).select_related("blocked")
    return newest_first(blocks, ("created_at", "blocked_id"), limit, cursor)


def is_blocked(player: Player, by: Iterable[Player]) -> bool:
    return Block.objects.filter(blocked=player, blocker__in=by).exists()


def require_no_block(player: Player, others: Collection[Player]) -> None:
    """Between `player` and any of `others`, whichever made it."""
    if own := Block.objects.filter(blocker=player, blocked__in=others).first():
        raise Problem(
            "blocked",
            _("You have blocked {blocked}. Unblock them first.").format(blocked=own.blocked),
        )
    if is_blocked(player, by=others):
        raise Problem("blocked", _("That player has blocked you."))


def kept_apart_from(player: Player) -> set[UUID]:
    """Those whom `player` has blocked, and those who have blocked `player`."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {one for pair in blocks.values_list("blocker", "blocked") for one in pair} - {player.id}


def block(blocker: Player, blocked: Player) -> None:
    if blocker == blocked:
        raise invalid("username", "yourself", _("You cannot block yourself."))
    with transaction.atomic():
        accounts.lock_pair(blocker, blocked)
        Block.objects.get_or_create(blocker=blocker, blocked=blocked)
        Follow.objects.filter(
            Q(follower=blocker, followed=blocked) | Q(follower=blocked, followed=blocker)
        ).delete()
    player_blocked.send(Block, blocker=blocker, blocked=blocked)


def unblock(blocker: Player, blocked: Player) -> None:
    Block.objects.filter(blocker=blocker, blocked=blocked).delete()


@receiver(account_erased)
def erase_blocks(player: Player, **_: Any) -> None:
    Block.objects.filter(Q(blocker=player) | Q(blocked=player)).delete()


@receiver(account_exported)
def export_blocks(player: Player, **_: Any) -> dict[str, object]:
    """Only those that they made: who has blocked them is the blocker's own business."""
    blocks = Block.objects.filter(blocker=player).select_related("blocked").order_by("created_at")
    return {
        "blocks": [
            {
                "player_id": block.blocked_id,
                "username": block.blocked.username,
                "created_at": rfc3339(block.created_at),
            }
            for block in blocks
        ]
    }
