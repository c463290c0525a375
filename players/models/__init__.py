"""All that is stored about accounts. Nothing here knows of matches."""

from players.models.block import Block
from players.models.player import Player, PlayerManager
from players.models.rating import POOLS, PROVISIONAL_MATCHES, RIVALS_TO_BE_RANKED, Pool, Rating
from players.models.token import Scope, Token

__all__ = [
    "POOLS",
    "PROVISIONAL_MATCHES",
    "RIVALS_TO_BE_RANKED",
    "Block",
    "Player",
    "PlayerManager",
    "Pool",
    "Rating",
    "Scope",
    "Token",
]
