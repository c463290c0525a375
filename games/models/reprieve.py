from django.db import models

from games.models.match import Match


class Reprieve(models.Model):
    """A match whose clock must not be enforced yet, since the service could not take its move."""

    # No constraint, since checking one would wait for the match's row, which may be locked.
    match = models.OneToOneField(
        Match, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    until = models.DateTimeField()
