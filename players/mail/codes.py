"""The secrets in mailed links."""

import re
import secrets
from datetime import timedelta
from typing import Literal
from urllib.parse import unquote

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bergen_core.api.problems import invalid
from bergen_core.times import now
from players.accounts import services as accounts
from players.mail import addresses
from players.models import EmailAddress, MailedCode, Token
from players.models.codes import password_mark_of

Purpose = Literal["confirm", "reset"]

CODE_LIFE = timedelta(hours=1)
_USED_CODE_LIFE = timedelta(days=30)
_CODE_BYTES, _CODE_LENGTH = 32, 43
# Alone or in its link, which a mail program may have wrapped over lines.
_CODE = re.compile(
    rf"(?:^[<\"']?|/(?:confirm|reset)/\s*)((?:[\w-]\s*){{{_CODE_LENGTH}}})(?<!\s)(?![\w-])",
    re.ASCII,
)
_SPENT = gettext_noop("This link has been used, or is over an hour old. Ask for a new one.")
_OUTDATED = gettext_noop(
    "The address or the password has changed since this link was sent. Ask for a new one."
)
_MEANT_FOR = {
    "confirm": gettext_noop("This link confirms an address, and cannot set a password."),
    "reset": gettext_noop("This link sets a new password, and cannot confirm an address."),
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
        _(
            "This is not a whole link, nor the {code_length} characters that end one. Copy it "
            "from the mail again."
        ).format(code_length=_CODE_LENGTH),
        "malformed_link",
    )


def look_up(code: str) -> MailedCode:
    """One that still works, or has confirmed the address that is now in force."""
    known = MailedCode.objects.filter(pk=Token.digest_of(code), expires_at__gt=now())
    found = known.select_related("address__player").first()
    if found is None or not found.address.player.is_active:
        raise invalid("code", "link_spent", _(_SPENT))
    address = found.address
    recipient = address.email if found.used else _recipient_for(address, found.purpose)
    is_current = found.used or found.password_mark == password_mark_of(address.player)
    if not (is_current and recipient and found.recipient_digest == addresses.digest_of(recipient)):
        raise invalid("code", "link_outdated", _(_OUTDATED))
    return found


def redeem(code: str, purpose: Purpose) -> EmailAddress:
    """Use a code up, and give its address, with the player locked. A rollback gives it back."""
    stored = MailedCode.objects.filter(pk=Token.digest_of(code))
    accounts.lock(stored.values_list("address_id", flat=True))
    # Read under the lock, since another request may have used it meanwhile.
    if stored.filter(used=True).exists():
        raise invalid("code", "link_spent", _(_SPENT))
    found = look_up(code)
    if found.purpose != purpose:
        raise invalid("code", "link_for_other_purpose", _(_MEANT_FOR[found.purpose]))
    if purpose == "confirm":
        stored.update(used=True, expires_at=now() + _USED_CODE_LIFE)
    else:
        stored.delete()
    return found.address


def _recipient_for(address: EmailAddress, purpose: str) -> str | None:
    """Where a link for this purpose may go."""
    if purpose == "confirm":
        return address.pending or address.email
    return address.email if address.confirmed else None


def forget_expired() -> None:
    MailedCode.objects.filter(expires_at__lt=now()).delete()
