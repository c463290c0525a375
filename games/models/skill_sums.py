from django.db import models

# Whole billionths add up to the same in any order, which fractions do not.
SKILL_UNIT = 10**9


class SkillSums(models.Model):
    """What reviews add to stats: one match's worth on a Seat, and the sum on Totals."""

    # Reviewed matches in which the player had a choice. No other adds to the sums.
    judged_matches = models.PositiveIntegerField(default=0)
    accuracy_sum = models.BigIntegerField(default=0)
    earned_sum = models.BigIntegerField(default=0)
    luck_sum = models.BigIntegerField(default=0)

    class Meta:
        abstract = True


SKILL_SUMS = tuple(field.name for field in SkillSums._meta.fields)
