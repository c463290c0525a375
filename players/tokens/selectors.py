from bergen_core.api.pagination import Key, Slice, falling, slice_of
from players.models import Player, Token


def token_for(secret: str) -> Token | None:
    tokens = Token.objects.select_related("player")
    return tokens.filter(digest=Token.digest_of(secret), player__is_active=True).first()


def tokens_of(player: Player, limit: int, cursor: Key | None = None) -> Slice[Token]:
    tokens = falling(player.tokens.all(), ("created_at", "id"), cursor)
    return slice_of(tokens, limit, key=lambda token: (token.created_at, token.id))
