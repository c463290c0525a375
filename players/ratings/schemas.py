from typing import Annotated

from msgspec import Struct

from bergen_core.types import Count, described
from players import models
from players.ratings.ladder import Places, UnrankedReason

Deviation = Annotated[Count, described("How unsure the rating is.")]


class Rating(Struct):
    rating: int
    deviation: Deviation
    matches: Count
    provisional: Annotated[bool, described(f"True under {models.PROVISIONAL_MATCHES} matches.")]
    rank: Annotated[Count | None, described("The place on the leaderboard, if there is one.")]
    unranked_reason: Annotated[UnrankedReason | None, described("Why `rank` is null.")]

    @classmethod
    def of(cls, rating: models.Rating, place: int | UnrankedReason) -> "Rating":
        return cls(
            rating=rating.shown,
            deviation=round(rating.sigma),
            matches=rating.matches,
            provisional=rating.matches < models.PROVISIONAL_MATCHES,
            rank=place if isinstance(place, int) else None,
            unranked_reason=None if isinstance(place, int) else place,
        )


class Ratings(Struct):
    """Null in a pool where the player has no rated match."""

    duel: Rating | None
    table: Rating | None
    cpu: Rating | None

    @classmethod
    def of(cls, player: models.Player, places: Places) -> "Ratings":
        by_pool = {one.pool: Rating.of(one, places[one]) for one in player.ratings.all()}
        return cls(duel=by_pool.get("duel"), table=by_pool.get("table"), cpu=by_pool.get("cpu"))
