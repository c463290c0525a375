from django.db import models
from django.db.models import Q

from bergen_core.db.columns import check


class PushKey(models.Model):
    """The service's one VAPID key. Browsers tie their subscriptions to it, so it must last."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    private_pem = models.TextField()

    class Meta:
        constraints = [check("is_the_only_one", Q(id=1))]
