from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from bergen_core.api.problems import Problem
from players import presence
from players.models import Player, Token
from players.tokens import usage
from players.tokens.services import token_for


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        words = request.META.get("HTTP_AUTHORIZATION", "").split()
        if not words:
            return None
        if len(words) != 2 or words[0].lower() != "bearer":
            raise Problem("unauthenticated", "Write the header as `Authorization: Bearer TOKEN`.")
        if token := token_for(words[1]):
            presence.note([token.player_id])
            usage.note(token)
            return token.player, token
        raise Problem("unauthenticated", "That token is wrong or revoked. Log in for a new one.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
