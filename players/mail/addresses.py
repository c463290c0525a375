"""The normal form of an e-mail address, and when two are the same."""

import re
from contextlib import suppress

import email_validator
from django.core.exceptions import ValidationError
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from players.models import Token

# A club's own mail server may well be at `.local`, and which domains it reaches is its affair.
email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()

# As mail programs copy an address. The library refuses a name such as `Bjørn A.` without quotes.
_WRAPPED = re.compile(r'(?:"[^"]*"\s*|[^<>@"]*)<([^<>]*)>')
_PLAIN_LETTERS = gettext_noop(
    "Before the @-sign, this service can send only to plain letters (a to z), digits and "
    "punctuation. Give a spelling of the address without other letters, or another address."
)


def checked(typed: str) -> str:
    """The address as it is stored and shown, or ValidationError."""
    return _parsed(typed).normalized


def for_sending(address: str) -> str:
    """In ASCII, or else Django encodes it by IDNA 2003, which turns `straße` into `strasse`."""
    parsed = _parsed(address)
    return f"{parsed.local_part}@{parsed.ascii_domain}"


def key_of(address: str) -> str:
    """The form in which addresses are compared. One that is stored may be past sending to."""
    with suppress(ValidationError):
        address = for_sending(address)
    return address.lower()


def digest_of(address: str) -> str:
    return Token.digest_of(key_of(address))


def mailbox_of(address: str) -> str:
    """Many providers deliver `k.a.r.i+1@` and `kari+2@` to the same inbox."""
    local, _at, domain = key_of(address).rpartition("@")
    return f"{local.partition('+')[0].replace('.', '')}@{domain}"


def _parsed(typed: str) -> email_validator.ValidatedEmail:
    wrapped = _WRAPPED.fullmatch(typed)
    address = (wrapped[1] if wrapped else typed).strip().removeprefix("mailto:")
    try:
        parsed = email_validator.validate_email(
            address,
            check_deliverability=False,
            allow_quoted_local=True,
            allow_domain_literal=True,
            globally_deliverable=not address.lower().endswith("@localhost"),
        )
    except email_validator.EmailNotValidError as error:
        # The library says just what is wrong, but only in English.
        why = str(error) if get_language() == "en" else _("This is not an e-mail address.")
        raise ValidationError(why, "malformed_email") from None
    # Django speaks no SMTPUTF8, and would send to a garbled mailbox.
    if not parsed.local_part.isascii():
        raise ValidationError(_(_PLAIN_LETTERS), "unsupported_email")
    # It would also decode `=?utf-8?q?kari?=`, and so send to another mailbox than was counted.
    if "=?" in parsed.local_part:
        raise ValidationError(
            _("An address cannot hold =? before the @-sign. Type it out plainly."),
            "unsupported_email",
        )
    return parsed
