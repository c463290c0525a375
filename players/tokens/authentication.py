from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from bergen_core.api.problems import Problem
from bergen_core.realtime.middleware import log_as
from players import presence
from players.models import Player, Token
from players.tokens import usage
from players.tokens.scopes import is_open_to_banned
from players.tokens.services import require_unbanned, token_for


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        words = request.META.get("HTTP_AUTHORIZATION", "").split()
        if not words:
            return None
        if len(words) != 2 or words[0].lower() != "bearer":
            raise Problem("unauthenticated", "Write the header as `Authorization: Bearer TOKEN`.")
        is_leaving = is_open_to_banned(request.parser_context["view"], request.method or "")
        token = accepted_token(words[1], even_if_banned=is_leaving)
        log_as(request, token.player_id)
        return token.player, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def accepted_token(secret: str, *, even_if_banned: bool = False) -> Token:
    if token := token_for(secret):
        if not even_if_banned:
            require_unbanned(token.player)
        note_use(token)
        return token
    raise Problem("unauthenticated", "That token is wrong or revoked. Log in for a new one.")


def note_use(token: Token) -> None:
    presence.note([token.player_id])
    usage.note(token)
