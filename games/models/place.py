from django.db import models


class Place(models.Model):
    """Where the database was when it was last served. A restored copy is somewhere else."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    name = models.TextField()
