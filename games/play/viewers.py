"""Who is looking at a match, as far as their token lets them be recognised."""

from typing import NamedTuple

from games.models import Match
from players.models import Player, Token


class Viewer(NamedTuple):
    # Set for a token with the scope `history`, which `play` includes.
    player: Player | None
    can_play: bool

    @classmethod
    def of(cls, token: Token | None) -> "Viewer":
        if token is None:
            return cls(None, can_play=False)
        return cls(token.player if token.allows("history") else None, token.allows("play"))

    def at(self, match: Match) -> Player | None:
        """The player whose view of `match` is shown. None is a stranger's."""
        return self.player if self.can_play or match.is_over else None
