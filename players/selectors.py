"""Every read of an account."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q

from bergen_core.api.pagination import Key, Page, falling, page_of
from bergen_core.api.problems import Problem
from bergen_core.api.renderers import Json
from bergen_core.db import sql
from players import skill
from players.models import POOLS, PROVISIONAL_MATCHES, Block, Player, Rating, Token


def player_named(username: str) -> Player:
    if player := Player.objects.named(username):
        return player
    raise Problem("not_found", "No player has that name.")


def token_for(secret: str) -> Token | None:
    tokens = sql.select(Token, "digest", Token.digest_of(secret), joined=("player",))
    return next((token for token in tokens if token.player.is_active), None)


def player_json(player: Player) -> Json:
    ratings: Json = dict.fromkeys(POOLS)
    for rating in player.ratings.all():
        provisional = rating.matches < PROVISIONAL_MATCHES
        ratings[rating.pool] = {**rating_json(rating), "provisional": provisional}
    return {
        "id": player.id,
        "username": player.username,
        "guest": player.guest,
        "bot": player.bot,
        "created_at": player.created_at,
        "ratings": ratings,
    }


def rating_json(rating: Rating) -> Json:
    return {"rating": round(rating.mu), "deviation": round(rating.sigma), "matches": rating.matches}


def shown_rating(player: Player, pool: str) -> int:
    mu = Rating.objects.filter(player=player, pool=pool).values_list("mu", flat=True).first()
    return round(skill.START.mu if mu is None else mu)


def tokens_page(current: Token, limit: int, cursor: Key | None = None) -> Page:
    tokens = falling(current.player.tokens.all(), ("created_at", "id"), cursor)
    return page_of(
        list(tokens[: limit + 1]),
        limit,
        key=lambda token: (token.created_at, token.id),
        show=lambda token: {
            "id": token.id,
            "name": token.name,
            "created_at": token.created_at,
            "current": token == current,
        },
    )


def blocks_page(blocker: Player, limit: int, cursor: Key | None = None) -> Page:
    blocks = falling(Block.objects.filter(blocker=blocker), ("created_at", "blocked_id"), cursor)
    return page_of(
        list(blocks.select_related("blocked").prefetch_related("blocked__ratings")[: limit + 1]),
        limit,
        key=lambda block: (block.created_at, block.blocked_id),
        show=lambda block: player_json(block.blocked),
    )


def is_blocked(player: Player, by: Iterable[Player]) -> bool:
    return Block.objects.filter(blocked=player, blocker__in=by).exists()


def kept_apart_from(player: Player) -> set[UUID]:
    """Those whom `player` has blocked, and those who have blocked `player`."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {one for pair in blocks.values_list("blocker", "blocked") for one in pair} - {player.id}
