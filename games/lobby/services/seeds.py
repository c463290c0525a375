"""The seed that a player's next match will have, promised before they choose their entropy."""

from django.db import transaction

from games.lobby.services import restores
from games.models import NextSeed
from games.records import commitment_to, new_seed
from players.accounts import services as accounts
from players.models import Player


def next_commitment(player: Player) -> str:
    with transaction.atomic():
        accounts.lock_active(player)
        promised, _ = NextSeed.objects.get_or_create(player=player, defaults={"seed": new_seed})
    return commitment_to(promised.seed)


def use_next(player: Player) -> str:
    """The promised seed, or a new one if none was asked for. The caller holds `player`'s lock."""
    promised = NextSeed.objects.filter(player=player).first()
    if promised is None:
        return new_seed()
    promised.delete()
    # After a failover, a request can come before the heartbeat that replaces such seeds.
    return new_seed() if restores.has_moved() else promised.seed
