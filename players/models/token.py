import hashlib
import uuid

from django.db import models

from bergen_core.times import now
from players.models.player import Player


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, null=True)
    created_at = models.DateTimeField(default=now)

    @staticmethod
    def digest_of(secret: str) -> str:
        # A token is 256 random bits, so a slow hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()
