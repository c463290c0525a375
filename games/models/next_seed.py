from django.db import models

from players.models import Player


class NextSeed(models.Model):
    """The seed of the next match that a player creates, once they have seen its commitment."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    seed = models.CharField(max_length=64)
