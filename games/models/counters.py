"""The columns that stats add up."""

from django.db import models


class Counters(models.Model):
    """What stats add up: one match's worth on a Seat, and the sum on Totals."""

    wins = models.PositiveIntegerField(default=0)
    forfeits = models.PositiveIntegerField(default=0)
    points_for = models.PositiveIntegerField(default=0)
    points_against = models.PositiveIntegerField(default=0)
    hands = models.PositiveIntegerField(default=0)
    went_out = models.PositiveIntegerField(default=0)
    blocks_won = models.PositiveIntegerField(default=0)
    tiles_drawn = models.PositiveIntegerField(default=0)
    opening_double_headers = models.PositiveIntegerField(default=0)
    double_headers = models.PositiveIntegerField(default=0)
    triple_headers = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


COUNTERS = tuple(field.name for field in Counters._meta.fields)


# Whole billionths add up to the same in any order, which fractions do not.
SKILL_UNIT = 10**9


class SkillSums(models.Model):
    """What reviews add to stats: one match's worth on a Seat, and the sum on Totals."""

    # Reviewed matches in which the player had a choice. No other adds to the sums.
    judged_matches = models.PositiveIntegerField(default=0)
    accuracy_sum = models.BigIntegerField(default=0)
    # Of `earned_unbounded`, and of the result less that.
    earned_sum = models.BigIntegerField(default=0)
    luck_sum = models.BigIntegerField(default=0)

    class Meta:
        abstract = True


SKILL_SUMS = tuple(field.name for field in SkillSums._meta.fields)
SUMMED = (*COUNTERS, *SKILL_SUMS)


def mean_earned(earned_sum: int, judged_matches: int) -> float:
    """Kept within 0 and 1 only now, since cutting each match off would flatter a weak player."""
    return min(max(earned_sum / (judged_matches * SKILL_UNIT), 0.0), 1.0)
