from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check, together
from games.models.match import Match


class Review(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    result = JsonText(null=True)
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [check("done_or_due", together(Q(result=None), Q(due_at__isnull=False)))]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="reviews_due")
        ]
