"""The secrets in mailed links."""

import secrets
from datetime import timedelta
from typing import Literal

from bergen_core.api.problems import invalid
from bergen_core.times import now
from players.accounts import services as accounts
from players.models import EmailAddress, MailedCode, Player, Token
from players.models.codes import password_mark_of

Purpose = Literal["confirm", "reset"]

CODE_LIFE = timedelta(hours=1)


def issue(address: EmailAddress, purpose: Purpose) -> str:
    code = secrets.token_urlsafe(32)
    MailedCode.objects.create(
        digest=Token.digest_of(code),
        expires_at=now() + CODE_LIFE,
        password_mark=password_mark_of(address.player),
        address=address,
        purpose=purpose,
    )
    return code


def redeem(code: str, purpose: Purpose) -> Player:
    """Use a code up, and give its player, locked. Rolling the transaction back gives it back."""
    usable = MailedCode.objects.filter(
        pk=Token.digest_of(code), purpose=purpose, expires_at__gt=now()
    )
    if found := usable.first():
        player = accounts.lock([found.address_id])[found.address_id]
        # Asked again under the lock, since another request may have used it meanwhile.
        was_there, _ = usable.filter(password_mark=password_mark_of(player)).delete()
        if was_there and player.is_active:
            return player
    raise invalid({"code": ["This link has been used, or is over an hour old. Ask for a new one."]})


def forget_expired() -> None:
    MailedCode.objects.filter(expires_at__lt=now()).delete()
