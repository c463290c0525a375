"""The secrets in mailed links."""

import re
import secrets
from datetime import timedelta
from typing import Literal
from urllib.parse import unquote

from django.core.exceptions import ValidationError

from bergen_core.api.problems import invalid
from bergen_core.times import now
from players.accounts import services as accounts
from players.mail import addresses
from players.models import EmailAddress, MailedCode, Token
from players.models.codes import password_mark_of

Purpose = Literal["confirm", "reset"]

CODE_LIFE = timedelta(hours=1)
_CODE_BYTES, _CODE_LENGTH = 32, 43
# Alone or in its link, which a mail program may have wrapped over lines.
_CODE = re.compile(
    rf"(?:^[<\"']?|/(?:confirm|reset)/\s*)((?:[\w-]\s*){{{_CODE_LENGTH}}})(?<!\s)(?![\w-])",
    re.ASCII,
)
_SPENT = "This link has been used, or is over an hour old. Ask for a new one."
_OUTDATED = "The address or the password has changed since this link was sent. Ask for a new one."
_MEANT_FOR = {
    "confirm": "This link confirms an address, and cannot set a password.",
    "reset": "This link sets a new password, and cannot confirm an address.",
}


def issue(address: EmailAddress, purpose: Purpose, recipient: str) -> str:
    code = secrets.token_urlsafe(_CODE_BYTES)
    MailedCode.objects.create(
        digest=Token.digest_of(code),
        expires_at=now() + CODE_LIFE,
        password_mark=password_mark_of(address.player),
        address=address,
        purpose=purpose,
        recipient_digest=addresses.digest_of(recipient),
    )
    return code


def code_in(pasted: str) -> str:
    """The code, whether it is given alone or as the whole link, or ValidationError."""
    if found := _CODE.search(unquote(pasted)):
        return "".join(found[1].split())
    raise ValidationError(
        f"This is not a whole link, nor the {_CODE_LENGTH} characters that end one. "
        "Copy it from the mail again.",
        "malformed_link",
    )


def redeem(code: str, purpose: Purpose) -> EmailAddress:
    """Use a code up, and give its address, with the player locked. A rollback gives it back."""
    usable = MailedCode.objects.filter(pk=Token.digest_of(code), expires_at__gt=now())
    accounts.lock(usable.values_list("address_id", flat=True))
    # Read under the lock, since another request may have used it meanwhile.
    found = usable.select_related("address__player").first()
    if found is None or not found.address.player.is_active:
        raise invalid("code", "link_spent", _SPENT)
    if found.purpose != purpose:
        raise invalid("code", "link_for_other_purpose", _MEANT_FOR[found.purpose])
    address = found.address
    recipient = _recipient_for(address, purpose)
    if (
        recipient is None
        or found.recipient_digest != addresses.digest_of(recipient)
        or found.password_mark != password_mark_of(address.player)
    ):
        raise invalid("code", "link_outdated", _OUTDATED)
    found.delete()
    return address


def _recipient_for(address: EmailAddress, purpose: Purpose) -> str | None:
    """Where a link for this purpose may go."""
    if purpose == "confirm":
        return address.pending or address.email
    return address.email if address.confirmed else None


def forget_expired() -> None:
    MailedCode.objects.filter(expires_at__lt=now()).delete()
