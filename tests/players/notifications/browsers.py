"""The keys that a browser would make for a push subscription."""

import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

_key = ec.generate_private_key(ec.SECP256R1())
_point = _key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

BROWSER_KEYS = {
    "p256dh": urlsafe_base64_encode(_point),
    "auth": urlsafe_base64_encode(secrets.token_bytes(16)),
}
BROWSER_PRIVATE_KEY = urlsafe_base64_encode(_key.private_numbers().private_value.to_bytes(32))
