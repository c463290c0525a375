from typing import Annotated

from msgspec import Struct

from bergen_core.types import Count, described
from players import models

Deviation = Annotated[Count, described("How unsure the rating is.")]


class Rating(Struct):
    rating: int
    deviation: Deviation
    matches: Count
    provisional: Annotated[bool, described(f"True under {models.PROVISIONAL_MATCHES} matches.")]

    @classmethod
    def of(cls, rating: models.Rating) -> "Rating":
        return cls(
            rating=round(rating.mu),
            deviation=round(rating.sigma),
            matches=rating.matches,
            provisional=rating.matches < models.PROVISIONAL_MATCHES,
        )


class Ratings(Struct):
    """Null in a pool where the player has no rated match."""

    duel: Rating | None
    table: Rating | None
    cpu: Rating | None

    @classmethod
    def of(cls, player: models.Player) -> "Ratings":
        by_pool = {rating.pool: Rating.of(rating) for rating in player.ratings.all()}
        return cls(duel=by_pool.get("duel"), table=by_pool.get("table"), cpu=by_pool.get("cpu"))
