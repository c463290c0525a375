"""Storing a record as a private, finished match."""

from django.db import transaction

from bergen_core.times import to_millisecond
from games.lobby.services import seating
from games.models import Match, Seat
from games.play.selectors.tables import Table
from games.play.services import actions
from games.play.services.finish import finish
from games.records import Record, checked_steps
from players.accounts import services as accounts
from players.models import Player


def import_record(importer: Player, record: Record) -> Table:
    """Raises InvalidRecord."""
    steps = checked_steps(record)
    fairness = record.fairness
    match = Match(
        seat_count=len(record.seats),
        preset=record.preset,
        options=record.rules.options(),
        unrated_reason="imported",
        visibility="private",
        seed=fairness.seed if fairness else None,
        importer=importer,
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
        change = seating.lay_table(match, seats)
        for seat in seats:
            seating.log_sitting(change, seat, "house")
        for step in steps:
            if step.action is None:
                actions.log_deal(change, record.deals[step.before.hand_number])
            else:
                actions.log_action(change, step.action, "house")
        match.finished_at = record.finished_at and to_millisecond(record.finished_at)
        finish(change)
        change.save()
    return change.table
