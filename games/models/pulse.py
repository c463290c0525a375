from typing import Literal

from django.db import models

# `probe` is the readiness check, and `stalled` a web process that has no thread for a move.
# `clocks` is the moment up to which players' time has been counted, and `stopped` the last
# time that a web process was stopped in good order.
Part = Literal["web", "sweep", "probe", "stalled", "clocks", "stopped"]


class Pulse(models.Model):
    """When a part of the service was last seen working."""

    part = models.CharField(max_length=8, primary_key=True)
    at = models.DateTimeField()
