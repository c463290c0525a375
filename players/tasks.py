"""Celery tasks. Each is safe to lose and to repeat, since the database says what is due."""

from typing import Any

from celery import shared_task

from bergen_core.tasks import Job, sweep_step
from players.mail import outbox as mail_outbox
from players.notifications import delivery, outbox, outcomes

sweep_step(delivery.requeue_due)
sweep_step(mail_outbox.requeue_overdue)


@shared_task(base=Job, name="send_mail")
def send_mail(mail_id: int, attempts: int) -> None:
    mail_outbox.send(mail_id, attempts)


@shared_task(base=Job, name=outbox.TASK)
def send_notifications() -> None:
    # Imported here, since the HTTP client is large, and most processes never send.
    from players.notifications import sending

    sending.send_due()


@shared_task(base=Job, name="record_outcomes")
def record_outcomes(reported: list[list[Any]]) -> None:
    """Their subscriptions are then free for whatever is next."""
    outcomes.record([outcomes.Outcome(*fields) for fields in reported])
    send_notifications.run()
