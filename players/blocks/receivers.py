from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from bergen_core.times import rfc3339
from players.accounts.signals import account_erased, account_exported
from players.models import Block, Player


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
