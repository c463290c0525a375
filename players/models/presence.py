from django.db import models

from players.models.player import Player


class Presence(models.Model):
    """When a player was last heard from. Old rows are cleared away, so it is no history."""

    # No constraint, since checking one would wait for the player's row, which may be locked.
    player = models.OneToOneField(
        Player, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    seen_at = models.DateTimeField(db_index=True)
