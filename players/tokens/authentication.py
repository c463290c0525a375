from django.utils.translation import gettext as _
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
            raise Problem(
                "unauthenticated", _("Write the header as `Authorization: Bearer TOKEN`.")
            )
        token = accepted_token(words[1])
        log_as(request, token.player_id)
        if not is_open_to_banned(request.parser_context["view"], request.method or ""):
            require_unbanned(token.player)
        return token.player, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def accepted_token(secret: str) -> Token:
    """Its player may be banned."""
    if token := token_for(secret):
        note_use(token)
        return token
    raise Problem("unauthenticated", _("That token is wrong or revoked. Log in for a new one."))


def note_use(token: Token) -> None:
    presence.note([token.player_id])
    usage.note(token)
