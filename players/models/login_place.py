from django.db import models

from players.models.player import Player


class LoginPlace(models.Model):
    """A network address from which a player has logged in, so that guessers cannot bar it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="login_places")
    # Keyed with the service's secret, since there are few enough addresses to try them all.
    digest = models.CharField(max_length=64)
    last_login_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "digest"], name="one_login_place")]
