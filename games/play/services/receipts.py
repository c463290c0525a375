"""Idempotency keys: a request that is sent twice takes effect once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction

from bergen_core.api.problems import Problem
from games.models import Receipt
from games.play.selectors.tables import Table
from players.models import Player


class Outcome(NamedTuple):
    table: Table
    status: int = 200
    replayed: bool = False


@contextmanager
def claimed(player: Player, key: str, fingerprint: str) -> Iterator[Receipt]:
    """The key's receipt. One with no `status` is new, and the caller acts and fills it in."""
    with transaction.atomic():
        # Inserted first: an overlapping twin waits here, and a refusal takes the key back.
        receipt, is_first = Receipt.objects.get_or_create(
            player=player, key=key, defaults={"fingerprint": fingerprint}
        )
        if receipt.fingerprint != fingerprint:
            raise Problem(
                "idempotency_key_reused",
                "You used this Idempotency-Key with another path or body. Make a new key.",
            )
        yield receipt
        if is_first:
            receipt.save(force_update=True)
