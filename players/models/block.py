from django.db import models
from django.db.models import F, Q

from bergen_core.db.columns import check
from bergen_core.times import now
from players.models.player import Player


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once"),
            check("not_of_self", ~Q(blocker=F("blocked"))),
        ]
