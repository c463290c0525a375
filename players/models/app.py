"""Other people's apps, which players let in through OAuth."""

import uuid

from django.db import models

from bergen_core.db.columns import JsonText
from bergen_core.times import now
from players.models.player import Player

LONGEST_APP_NAME = 60


class App(models.Model):
    # Also its OAuth `client_id`. An app has no secret: PKCE stands in for one.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="apps")
    name = models.CharField(max_length=LONGEST_APP_NAME)
    redirect_uris = JsonText()
    created_at = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return self.name
