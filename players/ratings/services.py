"""A player's standing in a pool."""

from collections.abc import Iterable
from uuid import UUID

from players.models import PROVISIONAL_MATCHES, RIVALS_TO_BE_RANKED, Player, Rating
from players.skill import START, Skill


def shown_rating(player: Player, pool: str) -> int:
    shown = Rating.objects.filter(player=player, pool=pool).values_list("shown", flat=True).first()
    return round(START.mu) if shown is None else int(shown)


def unplayed(player_id: UUID, pool: str) -> Rating:
    return Rating(player_id=player_id, pool=pool, mu=START.mu, sigma=START.sigma)


def count_match(rating: Rating, skill: Skill, rivals: Iterable[UUID]) -> None:
    """Bring `rating` up to date with one more match. The caller saves it."""
    rating.mu, rating.sigma = skill
    rating.matches += 1
    met = dict.fromkeys([*rating.rivals, *sorted(map(str, rivals))])
    rating.rivals = list(met)[:RIVALS_TO_BE_RANKED]
    has_met_enough = rating.pool == "cpu" or len(rating.rivals) == RIVALS_TO_BE_RANKED
    rating.ranked = has_met_enough and rating.matches >= PROVISIONAL_MATCHES
