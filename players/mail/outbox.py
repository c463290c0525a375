"""Mail that is owed. A request only adds a row, so it takes as long whatever the address."""

import logging
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.core.exceptions import ValidationError
from django.core.mail import send_mass_mail
from django.db.models import F, Q
from django.utils.translation import get_language

from bergen_core.tasks import enqueue
from bergen_core.times import now
from players.mail import addresses, codes, letters
from players.models import Mail, Player, Token
from players.models.mail import MailKind

logger = logging.getLogger(__name__)

# Of each kind, to one address. These protect strangers, so they hold with rate limits off too.
MOST_MAILS = {timedelta(hours=1): 5, timedelta(days=1): 10}
# After each failure, and then the mail is given up.
_RETRIES = [timedelta(seconds=seconds) for seconds in (15, 60, 300, 900)]
# How long a task has before the sweep takes its message for lost.
_PATIENCE = timedelta(seconds=30)
_MOST_REQUEUED = 50
_DONE = {"due_at": None, "recipient": "", "player": None}


def post(kind: MailKind, recipient: str, player: Player | None = None) -> None:
    mail = Mail.objects.create(
        kind=kind,
        recipient=recipient,
        player=player,
        language=get_language(),
        address_digest=addresses.digest_of(recipient),
        mailbox_digest=Token.digest_of(addresses.mailbox_of(recipient)),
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
    try:
        is_allowed = attempts <= len(_RETRIES) and not _has_had_enough(mail)
        was_sent = is_allowed and send_mass_mail(letters.written_for(mail))
    except (OSError, ValueError, ValidationError) as error:
        code = _smtp_code_of(error)
        may_pass = isinstance(error, OSError) and not (code and code >= 500)
        is_retried = may_pass and attempts < len(_RETRIES)
        # Without its text, since a mail server's words may quote the address.
        fields = {"error": type(error).__name__, "smtp_code": code, "retried": is_retried}
        logger.warning("a mail was not sent", extra={"fields": fields})
        failure = f"{type(error).__name__} {code or ''}".strip()
        if is_retried:
            owed.update(due_at=now() + _RETRIES[attempts], failure=failure)
        else:
            # With no digests, it counts against no mailbox.
            owed.update(**_DONE, address_digest="", mailbox_digest="", failure=failure)
        return
    if was_sent:
        owed.update(**_DONE, failure="")
    else:
        owed.delete()


def send_next_new() -> None:
    """For a long task on the same queue, so that no mail waits for its end."""
    new = Mail.objects.filter(due_at__isnull=False, attempts=0)
    if mail_id := new.order_by("pk").values_list("pk", flat=True).first():
        send(mail_id, attempts=0)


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
    for span, most in MOST_MAILS.items():
        recent = others.filter(created_at__gt=now() - span)
        to_itself = recent.filter(address_digest=mail.address_digest).count()
        if to_itself >= most:
            return True
        # Anyone can have a confirmation sent to endless spellings of one inbox.
        is_alias = mail.kind == "confirm" and mail.address_digest != mail.mailbox_digest
        if is_alias and to_itself and recent.count() >= most:
            return True
        # Without a tag it may be somebody's only address, so nothing stops its first mail.
        spellings = recent.values("address_digest").distinct()
        if is_alias and "+" in mail.recipient and spellings.count() >= most:
            return True
    return False


def _smtp_code_of(error: Exception) -> int | None:
    if isinstance(error, SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPResponseException) else None
