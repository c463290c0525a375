"""Mail that is owed. A request only adds a row, so it takes as long whatever the address."""

import logging
from datetime import timedelta

from django.core.mail import send_mass_mail
from django.db.models import F, Q

from bergen_core.tasks import enqueue
from bergen_core.times import now
from players.mail import codes, letters
from players.models import Mail, Player, Token
from players.models.mail import MailKind

logger = logging.getLogger(__name__)

# Of each kind, to one mailbox. These protect strangers, so they hold with rate limits off too.
MOST_MAILS = {timedelta(hours=1): 5, timedelta(days=1): 10}
# After each failure, and then the mail is given up.
_RETRIES = [timedelta(seconds=seconds) for seconds in (15, 60, 300, 900)]
# How long a task has before the sweep takes its message for lost.
_PATIENCE = timedelta(seconds=30)
_MOST_REQUEUED = 50


def post(kind: MailKind, recipient: str, player: Player | None = None) -> None:
    mail = Mail.objects.create(
        kind=kind,
        recipient=recipient,
        player=player,
        mailbox_digest=Token.digest_of(_mailbox_of(recipient)),
        due_at=now() + _PATIENCE,
    )
    enqueue("send_mail", mail.pk, mail.attempts)


def send(mail_id: int, attempts: int) -> None:
    """A repeated call does nothing, since only one can count the attempt."""
    owed = Mail.objects.filter(pk=mail_id, due_at__isnull=False)
    mail = owed.first()
    is_ours = owed.filter(attempts=attempts).update(
        attempts=F("attempts") + 1, due_at=now() + _PATIENCE
    )
    if not (mail and is_ours):
        return
    messages = (
        [] if attempts > len(_RETRIES) or _has_had_enough(mail) else letters.written_for(mail)
    )
    try:
        send_mass_mail(messages)
    except OSError as error:
        # By its type alone, since a mail server's words may quote the address.
        logger.warning("a mail was not sent", extra={"fields": {"error": type(error).__name__}})
        if attempts < len(_RETRIES):
            owed.update(due_at=now() + _RETRIES[attempts])
            return
    if messages:
        owed.update(due_at=None, recipient="", player=None)
    else:
        owed.delete()


def requeue_overdue() -> None:
    overdue = Mail.objects.filter(due_at__lt=now())
    for mail_id, attempts in overdue.values_list("pk", "attempts")[:_MOST_REQUEUED]:
        if overdue.filter(pk=mail_id).update(due_at=now() + _PATIENCE):
            enqueue("send_mail", mail_id, attempts)


def clean_up() -> None:
    """Remove expired codes, and mail that is too old to count against its mailbox."""
    codes.forget_expired()
    Mail.objects.filter(created_at__lt=now() - max(MOST_MAILS)).delete()


def _has_had_enough(mail: Mail) -> bool:
    # Earlier mail that is still owed counts too, as other workers may be sending it just now.
    others = Mail.objects.filter(
        Q(pk__lt=mail.pk) | Q(due_at=None), mailbox_digest=mail.mailbox_digest, kind=mail.kind
    )
    return any(
        others.filter(created_at__gt=now() - span).count() >= most
        for span, most in MOST_MAILS.items()
    )


def _mailbox_of(address: str) -> str:
    """Many providers deliver `k.a.r.i+1@` and `kari+2@` to the same inbox."""
    local, _, domain = address.lower().rpartition("@")
    return f"{local.partition('+')[0].replace('.', '')}@{domain}"
