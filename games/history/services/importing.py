"""Storing a record as a private, finished match, and removing it again."""

from uuid import UUID

from django.db import transaction

from bergen_core.api.problems import Problem
from bergen_core.times import to_millisecond
from games.lobby.services import seating
from games.models import Match, Receipt, Seat
from games.play.selectors.tables import Table
from games.play.services import actions
from games.play.services.changes import lock
from games.play.services.finish import finish
from games.records import Record, checked_steps
from players.accounts import services as accounts
from players.models import Player


def import_record(importer: Player, record: Record) -> Table:
    """Raises InvalidRecord."""
    checked_steps(record)
    fairness = record.fairness
    match = Match(
        seat_count=len(record.seats),
        preset=record.preset,
        options=record.rules.options(),
        unrated_reason="imported",
        visibility="private",
        seed=fairness.seed if fairness else None,
        importer=importer,
        undated=record.finished_at is None,
    )
    entropy = fairness.entropy.split(",") if fairness else [""] * len(record.seats)
    seats = [
        Seat(
            number=n, kind="cpu" if level else "human", level=level, label=name, entropy=entropy[n]
        )
        for n, (name, level) in enumerate(record.seats)
    ]
    with transaction.atomic():
        accounts.lock_active(importer)
        change = seating.lay_full_table(match, seats)
        actions.log_copy(change, record.deals, record.actions)
        match.finished_at = record.finished_at and to_millisecond(record.finished_at)
        finish(change)
        change.save()
    return change.table


def delete_import(player: Player, match_id: UUID) -> None:
    with transaction.atomic():
        table = lock(match_id)
        table.require_visible(player)
        if table.match.importer_id != player.pk:
            raise Problem("not_an_import")
        Receipt.objects.filter(player=player, match=match_id).delete()
        table.match.delete()
