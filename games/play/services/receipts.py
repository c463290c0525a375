"""Idempotency keys: a request that is sent twice takes effect once."""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from bergen_core.api.problems import Problem
from games.models import Receipt
from games.play.selectors import tables
from games.play.selectors.tables import Table
from players.models import Player


class Outcome(NamedTuple):
    table: Table
    status: int = 200
    replayed: bool = False


def once(player: Player, key: str, fingerprint: str, action: Callable[[], Outcome]) -> Outcome:
    with transaction.atomic():
        # Inserted first: an overlapping twin waits here, and a refusal takes the key back.
        receipt, is_first = Receipt.objects.get_or_create(
            player=player, key=key, defaults={"fingerprint": fingerprint}
        )
        if is_first:
            outcome = action()
            receipt.match_id, receipt.status = outcome.table.match.pk, outcome.status
            receipt.save(force_update=True)
            return outcome
    if receipt.fingerprint != fingerprint:
        raise Problem(
            "idempotency_key_reused",
            "You used this Idempotency-Key with another path or body. Make a new key.",
        )
    assert receipt.match_id
    assert receipt.status
    return Outcome(tables.load_for(player, receipt.match_id), receipt.status, replayed=True)
