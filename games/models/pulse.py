from django.db import models


class Pulse(models.Model):
    """When a part of the service was last seen working."""

    # `web`, `sweep`, `probe` (the readiness check), `stalled` (a web process that has no thread
    # for a move), or `clocks`: the moment up to which players' time has been counted.
    part = models.CharField(max_length=8, primary_key=True)
    at = models.DateTimeField()
