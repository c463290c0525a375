from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from django.db.models import prefetch_related_objects
from msgspec import Struct

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339
from bergen_core.types import described
from players import models
from players.accounts.selectors import online_among, ties_of
from players.ratings.ladder import places_of
from players.ratings.schemas import Ratings
from players.tokens.api import Secret


class Player(Struct):
    id: UUID
    username: str
    guest: bool
    bot: bool
    banned: Annotated[bool, described("By the site's operators.")]
    created_at: Time
    ratings: Ratings
    online: Annotated[bool, described("They are waiting on a match, or called in the last minute.")]
    show_online: Annotated[bool | None, described("Null unless this is you.")]
    language: Annotated[str | None, described("Of your mail. Null unless you have chosen one.")]
    following: Annotated[bool | None, described("Whether you follow them. Needs `play`.")]
    blocked: Annotated[bool | None, described("Whether you have blocked them. Needs `play`.")]

    @classmethod
    def of(
        cls, player: models.Player, viewer: models.Player | None, *, can_play: bool = True
    ) -> "Player":
        return cls.of_each([player], viewer, can_play=can_play)[0]

    @classmethod
    def of_each(
        cls,
        players: Sequence[models.Player],
        viewer: models.Player | None,
        *,
        can_play: bool = True,
    ) -> "list[Player]":
        """The same few queries, however many players. `can_play` is of the viewer's token."""
        prefetch_related_objects(list(players), "ratings")
        places = places_of(rating for player in players for rating in player.ratings.all())
        online = online_among(players)
        ties = ties_of(viewer, players) if viewer and can_play else None
        return [
            cls(
                id=player.id,
                username=str(player),
                guest=player.guest,
                bot=player.bot,
                banned=player.is_banned,
                created_at=rfc3339(player.created_at),
                ratings=Ratings.of(player, places),
                online=player.pk in online,
                show_online=player.show_online if player == viewer else None,
                language=player.language if player == viewer else None,
                following=player.pk in ties.followed if ties else None,
                blocked=player.pk in ties.blocked if ties else None,
            )
            for player in players
        ]


class PlayerPage(Page[Player]):
    pass


class NewPlayer(Struct):
    player: Player
    token: Secret
