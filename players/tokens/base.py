from typing import cast

from bergen_core.api import rates
from bergen_core.api.views import ApiView
from players.models import Player, Scope, Token


class CallerView(ApiView):
    """A route that knows who is calling."""

    @property
    def token(self) -> Token:
        """For methods that require one."""
        return cast(Token, self.request.auth)

    @property
    def caller(self) -> Player:
        """For methods that require a token."""
        return self.token.player

    @property
    def me(self) -> Player | None:
        """Whose token it is, whatever its scopes. This says who calls, not what they may see."""
        return self.caller if self.request.auth else None

    @property
    def can_play(self) -> bool:
        return self.caller_with("play") is not None

    def caller_with(self, scope: Scope) -> Player | None:
        """The caller if their token has this scope. Otherwise they count as a stranger."""
        return self.caller if self.request.auth and self.token.allows(scope) else None

    def spend(self, rate: rates.Rate) -> None:
        """Count this request against a limit on the caller."""
        rates.spend([(rate, str(self.caller.pk))])
