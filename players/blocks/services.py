from django.db import transaction

from bergen_core.api.problems import Problem, invalid
from players.accounts import services as accounts
from players.blocks.signals import player_blocked
from players.models import Block, Player


def block(blocker: Player, blocked: Player) -> None:
    if blocker == blocked:
        raise invalid({"username": ["You cannot block yourself."]})
    with transaction.atomic():
        # Under their locks, or a deletion could leave a block that no name can undo.
        locked = accounts.lock([blocker.pk, blocked.pk])
        accounts.require_active(locked.get(blocker.pk))
        if blocked.pk not in locked or locked[blocked.pk].username is None:
            raise Problem("not_found", "No player has that name.")
        Block.objects.get_or_create(blocker=blocker, blocked=blocked)
    player_blocked.send(Block, blocker=blocker, blocked=blocked)


def unblock(blocker: Player, blocked: Player) -> None:
    Block.objects.filter(blocker=blocker, blocked=blocked).delete()
