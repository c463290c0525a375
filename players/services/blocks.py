from bergen_api.conventions.database import writing
from bergen_api.conventions.problems import invalid
from players.models import Block, Player


def block(blocker: Player, blocked: Player) -> None:
    if blocker == blocked:
        raise invalid({"username": ["You cannot block yourself."]})
    with writing():
        Block.objects.get_or_create(blocker=blocker, blocked=blocked)


def unblock(blocker: Player, blocked: Player) -> None:
    with writing():
        Block.objects.filter(blocker=blocker, blocked=blocked).delete()
