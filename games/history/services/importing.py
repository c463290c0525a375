"""Storing a record as a private, finished match, and removing it again."""

from collections.abc import Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Count, QuerySet, Sum
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.times import to_millisecond
from games import engine
from games.history.services.logs import within
from games.lobby import limits
from games.lobby.services import seating
from games.models import Match, Receipt, Seat
from games.play.selectors.tables import Table, load
from games.play.services import actions
from games.play.services.changes import lock
from games.play.services.finish import finish
from games.play.services.receipts import Outcome
from games.records import Record, checked_steps
from games.records.record import digest_of
from players.accounts import services as accounts
from players.models import Player

# On SQLite, every other write waits for a deletion.
_EVENTS_ERASED_AT_ONCE = 10_000
_IMPORTS_ERASED_AT_ONCE = 100


def import_record(importer: Player, record: Record, address: str) -> Outcome:
    """The new import, or the importer's earlier one of this match. Raises InvalidRecord."""
    steps = checked_steps(record)
    digest = digest_of(record.rules, record.seats, record.deals, _as_logged(steps))
    events = len(record.seats) + sum(len(step.events) for step in steps)
    with transaction.atomic():
        # This is also where the second of two imports that are sent at once waits for the first.
        accounts.lock_active(importer)
        same = Match.objects.filter(importer=importer, import_digest=digest)
        if earlier := same.order_by("created_at").first():
            return Outcome(load(earlier.pk), 200)
        _require_room(importer, events)
        limits.spend_on_copy(address, events)
        return Outcome(_store(importer, record, digest), 201)


def delete_import(player: Player, match_id: UUID) -> None:
    with transaction.atomic():
        table = lock(match_id)
        table.require_visible(player)
        if table.match.importer_id != player.pk:
            raise Problem("not_an_import")
        Receipt.objects.filter(player=player, match=match_id).delete()
        table.match.delete()


def erase_some(imports: QuerySet[Match]) -> bool:
    """Delete as many as keep nobody waiting, and tell whether any are left."""
    batch = within(_EVENTS_ERASED_AT_ONCE, imports.only("version")[:_IMPORTS_ERASED_AT_ONCE])
    Match.objects.filter(pk__in=[match.pk for match in batch]).delete()
    return imports.exists()


def _as_logged(steps: list[engine.Step]) -> Iterator[engine.Action]:
    """A record may leave out the end at which a tile is played, but the log has it."""
    for step in steps:
        if isinstance(event := step.events[0], engine.Played):
            yield engine.Action(event.seat, engine.Move("play", event.tile, event.end))
        elif step.action:
            yield step.action


def _require_room(importer: Player, events: int) -> None:
    imports = Match.objects.filter(importer=importer)
    held = imports.aggregate(matches=Count("*"), events=Sum("version", default=0))
    most_matches, most_events = limits.MOST_IMPORTS, limits.MOST_IMPORTED_EVENTS
    if held["matches"] >= most_matches or held["events"] + events > most_events:
        raise Problem(
            "too_many_imports",
            _(
                "An account holds {most_matches} imports, with {most_events} events in all. You "
                "have {matches} with {events}, and this one has {events2}. Delete some first."
            ).format(
                most_matches=most_matches,
                most_events=most_events,
                matches=held["matches"],
                events=held["events"],
                events2=events,
            ),
        )


def _store(importer: Player, record: Record, digest: str) -> Table:
    fairness = record.fairness
    match = Match(
        seat_count=len(record.seats),
        preset=record.preset,
        options=record.rules.options(),
        unrated_reason="imported",
        visibility="private",
        seed=fairness.seed if fairness else None,
        importer=importer,
        import_digest=digest,
        undated=record.finished_at is None,
    )
    entropy = fairness.entropy.split(",") if fairness else [""] * len(record.seats)
    seats = [
        Seat(
            number=n, kind="cpu" if level else "human", level=level, label=name, entropy=entropy[n]
        )
        for n, (name, level) in enumerate(record.seats)
    ]
    change = seating.lay_full_table(match, seats)
    actions.log_copy(change, record.deals, record.actions)
    match.finished_at = record.finished_at and to_millisecond(record.finished_at)
    finish(change)
    change.save()
    return change.table
