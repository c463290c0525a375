from typing import Annotated
from uuid import UUID

from msgspec import Struct

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339
from bergen_core.types import Count, described
from games.history.selectors.ratings import RatedSeat
from players.models import Pool, Rating
from players.ratings.schemas import Deviation


class RatingChange(Struct):
    match_id: UUID
    at: Time
    pool: Pool
    rating: int
    deviation: Deviation
    change: int

    @classmethod
    def of(cls, seat: RatedSeat) -> "RatingChange":
        return cls(
            match_id=seat.match_id,
            at=rfc3339(seat.rated_at),
            pool=seat.pool,
            rating=seat.rating_after,
            deviation=seat.deviation_after,
            change=seat.rating_change,
        )


class RatingChangePage(Page[RatingChange]):
    pass


class Standing(Struct):
    rank: Annotated[Count, described("Equal ratings share one.")]
    username: str
    rating: int
    deviation: Deviation
    matches: Count

    @classmethod
    def of(cls, rank: int, rating: Rating) -> "Standing":
        return cls(
            rank=rank,
            username=str(rating.player),
            rating=rating.shown,
            deviation=round(rating.sigma),
            matches=rating.matches,
        )


class StandingPage(Page[Standing]):
    pass
