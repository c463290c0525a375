import unicodedata

from django.contrib.auth.hashers import Argon2PasswordHasher

SHORTEST, LONGEST = 8, 200


class Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MB on one core. Django's 100 MB would let a few logins fill a small host."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return super().encode(_composed(password), salt)

    def verify(self, password: str, encoded: str) -> bool:
        return super().verify(_composed(password), encoded)


def _composed(password: str) -> str:
    # One device types å as one character, and another as two.
    return unicodedata.normalize("NFC", password)
