"""What the service notes about its own running."""

from typing import Literal

from django.db import models

from games.models.match import Match

# `probe` is the readiness check, and `stalled` a web process that has no thread for a move.
# `clocks` is the moment up to which players' time has been counted, and `stopped` the last
# time that a web process was stopped in good order. `backup` is the last good `bergen backup`.
Part = Literal["web", "sweep", "probe", "stalled", "clocks", "stopped", "backup"]


class Pulse(models.Model):
    """When a part of the service was last seen working."""

    part = models.CharField(max_length=8, primary_key=True)
    at = models.DateTimeField()


class Reprieve(models.Model):
    """A match whose clock must not be enforced yet, since the service could not take its move."""

    # No constraint, since checking one would wait for the match's row, which may be locked.
    match = models.OneToOneField(
        Match, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    until = models.DateTimeField()


class Place(models.Model):
    """Where the database was when it was last served. A restored copy is somewhere else."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    name = models.TextField()


class DatabaseSize(models.Model):
    """As it was first measured on each day, so that the operator can see how it grows."""

    day = models.DateField(primary_key=True)
    bytes = models.PositiveBigIntegerField()
