"""Handing what is due to the HTTP client. The outcomes come back to a worker as a further task."""

import logging
from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from bergen_core.gathering import gathering
from bergen_core.tasks import publish
from players.models import Notification, Subscription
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
            report(client.Answer(fault="unsigned"))
        else:
            client.send(post, then=report)


def _report(notification: Notification, answer: client.Answer) -> None:
    subscription = notification.subscription
    outcome = Outcome(
        str(subscription.pk), notification.pk, answer.status, answer.retry_after_seconds
    )
    if not outcome.has_arrived:
        _log_failure(subscription, answer)
    _gather(outcome)


def _log_failure(subscription: Subscription, answer: client.Answer) -> None:
    """Never with the URL, which lets its holder post to the receiver."""
    fields = {"subscription_id": subscription.pk, "status": answer.status, "fault": answer.fault}
    if subscription.kind == "webhook":
        logger.info("a webhook failed", extra={"fields": fields})
        return
    # Browsers come and go. Any other refusal may be the operator's to mend.
    level = logging.INFO if answer.status in (404, 410) else logging.WARNING
    fields["push_service"] = urlsplit(subscription.url).hostname
    logger.log(level, "a push failed", extra={"fields": fields})
