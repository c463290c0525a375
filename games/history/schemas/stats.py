from typing import Annotated

from msgspec import Struct

from bergen_core.types import Chance, Count, described
from games.models import Totals
from games.models.skill_sums import SKILL_UNIT


class HeaderCounts(Struct):
    opening_double: Count
    double: Count
    triple: Count


class Streak(Struct):
    """Wins in a row."""

    current: Count
    best: Count


class Skill(Struct):
    """Means over the reviewed matches in which the player had a choice."""

    matches: Count
    accuracy: Annotated[float, described(minimum=0, maximum=100)]
    earned: Annotated[Chance, described("The win rate with the luck taken out.")]
    luck: Annotated[float, described("The chance of winning that deals and draws gave or took.")]

    @classmethod
    def of(cls, totals: Totals) -> "Skill":
        units = totals.judged_matches * SKILL_UNIT
        return cls(
            matches=totals.judged_matches,
            accuracy=totals.accuracy_sum / units,
            earned=totals.earned_sum / units,
            luck=totals.luck_sum / units,
        )


class Stats(Struct):
    matches: Count
    wins: Count
    forfeits: Count
    win_rate: Annotated[Chance | None, described("Null with no matches.")]
    points_for: Count
    points_against: Annotated[Count, described("Scored by all opponents together.")]
    hands: Annotated[Count, described("Those that were played to their end.")]
    hands_won: Count
    went_out: Count
    blocks_won: Count
    tiles_drawn: Count
    headers: HeaderCounts
    streak: Streak
    skill: Annotated[Skill | None, described("Null until such a match has been reviewed.")]

    @classmethod
    def of(cls, totals: Totals) -> "Stats":
        return cls(
            matches=totals.matches,
            wins=totals.wins,
            forfeits=totals.forfeits,
            win_rate=totals.wins / totals.matches if totals.matches else None,
            points_for=totals.points_for,
            points_against=totals.points_against,
            hands=totals.hands,
            hands_won=totals.went_out + totals.blocks_won,
            went_out=totals.went_out,
            blocks_won=totals.blocks_won,
            tiles_drawn=totals.tiles_drawn,
            headers=HeaderCounts(
                opening_double=totals.opening_double_headers,
                double=totals.double_headers,
                triple=totals.triple_headers,
            ),
            streak=Streak(current=totals.streak, best=totals.best_streak),
            skill=Skill.of(totals) if totals.judged_matches else None,
        )
