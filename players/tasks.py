"""Celery tasks. Each is safe to lose and to repeat, since the database says what is due."""

from uuid import UUID

from celery import shared_task

from bergen_core.tasks import Job, sweep_step
from players.notifications import delivery, outbox

sweep_step(delivery.requeue_due)


@shared_task(base=Job, name=outbox.TASK)
def send_notifications() -> None:
    # Imported here, since the HTTP client is large, and most processes never send.
    from players.notifications import sending

    sending.send_due()


@shared_task(base=Job, name="record_delivery")
def record_delivery(subscription_id: str, notification_id: int, status: int | None) -> None:
    """Goes on to send whatever is due, so that nothing new waits behind a run of these."""
    delivery.record(UUID(subscription_id), notification_id, status)
    send_notifications.run()
