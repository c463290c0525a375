from copy import copy
from functools import lru_cache

from django.db import connection

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from players.models import Player, Token

_TOKEN_AND_PLAYER = (
    "SELECT * FROM players_token JOIN players_player ON players_player.id = player_id"
    " WHERE digest = %s AND is_active"
)


def token_for(secret: str) -> Token | None:
    """The token of an open account, with its player, as they are stored at this moment.

    Every request asks, and the ORM takes several times as long as the database. So the rows are
    read by hand, and the ORM is asked only when they differ from those seen before.
    """
    digest = Token.digest_of(secret)
    with connection.cursor() as cursor:
        cursor.execute(_TOKEN_AND_PLAYER, [digest])
        row = cursor.fetchone()
    if row is None or (kept := _token_stored_as(digest, row)) is None:
        return None
    token = copy(kept)
    token.player = copy(kept.player)
    return token


@lru_cache(maxsize=10_000)
def _token_stored_as(digest: str, row: tuple[object, ...]) -> Token | None:
    return Token.objects.select_related("player").filter(digest=digest).first()


def tokens_of(player: Player, limit: int, cursor: Key | None = None) -> Slice[Token]:
    tokens = falling(player.tokens.select_related("app"), ("created_at", "id"), cursor)
    return slice_of(tokens, limit, key=lambda token: (token.created_at, token.id))
