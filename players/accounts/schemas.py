from uuid import UUID

from msgspec import Struct

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339
from players import models
from players.ratings.schemas import Ratings
from players.tokens.schemas import Secret


class Player(Struct):
    id: UUID
    username: str
    guest: bool
    bot: bool
    created_at: Time
    ratings: Ratings

    @classmethod
    def of(cls, player: models.Player) -> "Player":
        return cls(
            id=player.id,
            username=str(player),
            guest=player.guest,
            bot=player.bot,
            created_at=rfc3339(player.created_at),
            ratings=Ratings.of(player),
        )


class PlayerPage(Page[Player]):
    pass


class NewPlayer(Struct):
    player: Player
    token: Secret
