from typing import cast

from bergen_core.api.views import ApiView
from players.models import Player, Token


class CallerView(ApiView):
    """A route that knows who is calling."""

    @property
    def viewer(self) -> Player | None:
        return cast(Player | None, self.request.user)

    @property
    def caller(self) -> Player:
        """For methods that need a token."""
        return cast(Player, self.request.user)

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)
