"""The token by which a push service knows who is sending (RFC 8292)."""

import re
from email.utils import parseaddr
from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings
from py_vapid import Vapid

from bergen_core.times import now
from players.notifications import push_keys

# Apple asks for a new token no more than hourly. Each is valid for a second period too, which is
# still only half of the day that is allowed, so the push service's clock may be off either way.
_PERIOD_SECONDS = 6 * 3600
_DOMAIN = re.compile(r".+\.[a-z][a-z0-9-]+")
_PRIVATE = re.compile(r"\.(arpa|corp|example|home|internal|invalid|lan|local(domain|host)?|test)$")
# Apple refuses a contact with no public domain. This one is public, and is nobody's mailbox.
_NO_CONTACT = "mailto:bergen@example.com"


def authorization_for(origin: str) -> str:
    period = int(now().timestamp()) // _PERIOD_SECONDS
    expiry = (period + 2) * _PERIOD_SECONDS
    return _signed(push_keys.service_key().private_pem(), origin, _contact(), expiry)


@lru_cache(maxsize=1000)
def _signed(private_pem: bytes, origin: str, contact: str, expiry: int) -> str:
    # Its strict check of the contact refuses some that are valid.
    signer = Vapid(Vapid.from_pem(private_pem).private_key, conf={"no-strict": True})
    return str(signer.sign({"aud": origin, "sub": contact, "exp": expiry})["Authorization"])


def _contact() -> str:
    """Whom a push service can turn to. It must be an https site or a mail address."""
    site = urlsplit(settings.PUBLIC_URL)
    if site.scheme == "https" and _is_public(site.hostname or ""):
        return f"https://{site.hostname}"
    _, sender = parseaddr(settings.DEFAULT_FROM_EMAIL)
    return f"mailto:{sender}" if _is_public(sender.rpartition("@")[2]) else _NO_CONTACT


def _is_public(host: str) -> bool:
    return bool(_DOMAIN.fullmatch(host.lower())) and not _PRIVATE.search(host.lower())
