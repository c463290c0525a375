from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check
from bergen_core.times import now
from games.models.match import Match


class Review(models.Model):
    """Owed while it has a `due_at`, done once it has a `result`, and given up with neither."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    result = JsonText(null=True)
    # Since when it has been owed.
    due_at = models.DateTimeField(null=True)

    # A player's or a tournament's id, a digest of an address, or `operator`. Null if nobody asked.
    asker = models.CharField(max_length=36, null=True)
    # Its place in the queue: when it would be done if its asker had a worker to themselves.
    turn_at = models.DateTimeField(default=now)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Until then a worker has it, or it rests after a failure.
    taken_until = models.DateTimeField(null=True)

    class Meta:
        constraints = [check("not_due_when_done", Q(result=None) | Q(due_at=None))]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="reviews_due")
        ]

    @property
    def has_failed(self) -> bool:
        return self.result is None and self.due_at is None

    @property
    def has_earned(self) -> bool:
        """False of a result from release 1.0.0, until it has been caught up."""
        return self.result is not None and "earned" in self.result["seats"][0]
