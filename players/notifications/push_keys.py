"""The keys of Web Push: the service's own, and those that a browser hands over."""

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from players.models import PushKey

_POINT_BYTES = 65
_AUTH_BYTES = 16


def service_key() -> Vapid:
    """Made on first use. It is read each time, since restoring a dump replaces it."""
    stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"private_pem": _new_private_pem})
    return Vapid.from_pem(stored.private_pem.encode())


def public_key() -> str:
    """As a browser takes it for `applicationServerKey`."""
    point = service_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def clean_p256dh(text: str) -> str:
    """In base64url. Raises ValueError unless it is a point of the curve."""
    point = _of_length(_POINT_BYTES, text)
    Vapid.from_raw_public(point.encode())
    return point


def clean_auth(text: str) -> str:
    """In base64url. Raises ValueError."""
    return _of_length(_AUTH_BYTES, text)


def _of_length(length: int, text: str) -> str:
    raw = urlsafe_base64_decode(text)
    if len(raw) != length:
        raise ValueError(f"not {length} bytes")
    return urlsafe_base64_encode(raw)


def _new_private_pem() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())
