"""Handing what is due to the HTTP client, whose answers come back as further tasks."""

import logging
from functools import partial

from bergen_core.tasks import publish
from players.notifications import client, delivery, messages

logger = logging.getLogger(__name__)


def send_due() -> None:
    for notification in delivery.claim():
        report = partial(_report, str(notification.subscription_id), notification.pk)
        try:
            post = messages.post_for(notification)
        except Exception:
            # The rest of the batch is other people's.
            logger.exception("a notification could not be signed")
            report(None)
        else:
            client.send(post, then=report)


def _report(subscription_id: str, notification_id: int, status: int | None) -> None:
    publish("record_delivery", subscription_id, notification_id, status)
