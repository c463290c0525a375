"""Deals that follow from a secret seed and the players' entropy. See docs/shuffles.md."""

import hashlib
import hmac
import secrets

from games.engine import TILES, Tile

ENTROPY_PATTERN = r"[A-Za-z0-9_-]{0,64}"


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment_to(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffle(seed: str, entropy: str, hand_number: int) -> tuple[Tile, ...]:
    """The 28 tiles of one hand, in dealing order. `entropy` is the seats', joined by commas."""
    key = bytes.fromhex(seed)

    def rank(tile: Tile) -> bytes:
        return hmac.digest(key, f"{entropy}|{hand_number}|{tile}".encode(), "sha256")

    return tuple(sorted(TILES, key=rank))
