"""Handing what is due to the HTTP client. The outcomes come back to a worker as a further task."""

import logging
from collections.abc import Callable
from functools import partial

from bergen_core.gathering import gathering
from bergen_core.tasks import publish
from players.models import Notification
from players.notifications import client, delivery, messages
from players.notifications.outcomes import Outcome

logger = logging.getLogger(__name__)

_GATHERING_SECONDS = 0.02
_gather: Callable[[Outcome], None] = gathering(
    "outcomes", _GATHERING_SECONDS, partial(publish, "record_outcomes")
)


def send_due() -> None:
    for notification in delivery.claim():
        report = partial(_report, notification)
        try:
            post = messages.post_for(notification)
        except Exception:
            # The rest of the batch is other people's.
            logger.exception("a notification could not be signed")
            report(None)
        else:
            client.send(post, then=report)


def _report(notification: Notification, status: int | None) -> None:
    _gather(Outcome(str(notification.subscription_id), notification.pk, status))
