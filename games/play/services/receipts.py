"""Idempotency keys: a request that is sent twice takes effect once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from games.models import Receipt
from games.play.selectors.tables import Table, load_for


class Outcome(NamedTuple):
    table: Table
    status: int = 200
    replayed: bool = False


@contextmanager
def claimed(unsaved: Receipt) -> Iterator[Receipt]:
    """The key's receipt. One with no `status` is new, and the caller acts and fills it in."""
    with transaction.atomic():
        # Inserted first: an overlapping twin waits here, and a refusal takes the key back.
        receipt, is_first = Receipt.objects.get_or_create(
            player=unsaved.player, key=unsaved.key, defaults={"fingerprint": unsaved.fingerprint}
        )
        _require_same_request(receipt, unsaved.fingerprint)
        yield receipt
        if is_first:
            receipt.save(force_update=True)


def replay_of(unsaved: Receipt) -> Outcome | None:
    """What an earlier request with the same key did, if there was one."""
    if not (earlier := Receipt.objects.filter(pk=unsaved.pk).first()):
        return None
    _require_same_request(earlier, unsaved.fingerprint)
    return outcome_of(earlier)


def outcome_of(receipt: Receipt) -> Outcome:
    assert receipt.match_id
    assert receipt.status
    return Outcome(load_for(receipt.player, receipt.match_id), receipt.status, replayed=True)


def _require_same_request(receipt: Receipt, fingerprint: str) -> None:
    if receipt.fingerprint != fingerprint:
        raise Problem(
            "idempotency_key_reused",
            _("You used this Idempotency-Key with another path or body. Make a new key."),
        )
