"""Idempotency keys: a request that is sent twice takes effect once."""

from collections.abc import Callable
from typing import NamedTuple

from bergen_core.api.problems import Problem
from bergen_core.db import sql
from bergen_core.db.transactions import write_transaction
from games.models import Receipt
from games.play.selectors import tables
from games.play.selectors.tables import Table
from players.models import Player


class Outcome(NamedTuple):
    table: Table
    status: int = 200
    replayed: bool = False


def once(player: Player, key: str, fingerprint: str, action: Callable[[], Outcome]) -> Outcome:
    receipt = Receipt(player_id=player.pk, key=key, fingerprint=fingerprint)
    with write_transaction():
        # Inserted first: an overlapping twin waits here, and a refusal takes the key back.
        if sql.insert(receipt, unless_present=True):
            outcome = action()
            receipt.match_id, receipt.status = outcome.table.match.pk, outcome.status
            sql.update(receipt, ("match", "status"))
            return outcome
        first = Receipt.objects.get(player=player, key=key)
    if first.fingerprint != fingerprint:
        raise Problem(
            "idempotency_key_reused",
            "You used this Idempotency-Key with another path or body. Make a new key.",
        )
    assert first.match_id
    assert first.status
    return Outcome(tables.load_for(player, first.match_id), first.status, replayed=True)
