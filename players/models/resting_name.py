import hashlib
from datetime import timedelta

from django.db import models

from players import names

NAME_REST = timedelta(days=90)


class RestingName(models.Model):
    """A name that was given up. For a while only its owner may take it, so none is mistaken."""

    digest = models.CharField(max_length=64, db_index=True)
    until = models.DateTimeField(db_index=True)
    # An operator took it away, so its owner cannot have it back either.
    barred = models.BooleanField(default=False, db_default=False)
    # Both are null once the account is deleted.
    player = models.ForeignKey(
        "players.Player", models.CASCADE, null=True, related_name="resting_names"
    )
    username = models.CharField(max_length=names.LONGEST, null=True)

    @staticmethod
    def digest_of(username: str) -> str:
        return hashlib.sha256(names.key_of(username)).hexdigest()
