"""A match's deals and log, and the record that is made from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from games import engine
from games.engine.storage import Json, load_tiles
from games.lobby.selectors.filters import Filters
from games.lobby.selectors.listings import listed_tables
from games.models import Hand, Match, Move, Review
from games.models.log import ACTION_KINDS, action_of
from games.play.selectors.tables import Table, fairness_of
from games.play.viewers import Viewer
from games.records import Record, RecordSeat

EXPORT_BATCH = 20
_EXPORT_BATCH_EVENTS = 4000

Deal = tuple[engine.Tile, ...]


class Played(NamedTuple):
    """The log's row for a move or a forfeit, or else a deal."""

    is_action: bool
    at: datetime
    events: list[Json]


class Recorded(NamedTuple):
    table: Table
    record: Record
    log: list[Played]


class History(NamedTuple):
    table: Table
    deals: list[Deal]
    log: list[Move]

    @property
    def actions(self) -> list[tuple[Move, engine.Action]]:
        return [(entry, action) for entry in self.log if (action := entry.action)]

    def steps(self) -> Iterator[tuple[Move, engine.Step]]:
        """Each deal, move and forfeit, as the engine plays it again."""
        entries = [entry for entry in self.log if entry.kind in ("deal", "move", "forfeit")]
        actions = [action for _, action in self.actions]
        return zip(entries, engine.replay(self.table.start, self.deals, actions), strict=True)


def within(most_events: int, matches: Iterable[Match]) -> list[Match]:
    """The first of `matches` whose logs have no more events than that, but one at least."""
    taken: list[Match] = []
    events = 0
    for match in matches:
        events += match.version
        if taken and events > most_events:
            break
        taken.append(match)
    return taken


def histories(tables: Sequence[Table]) -> list[History]:
    """Two queries, however many tables. What came after a table was loaded is left out."""
    ids = [table.match.pk for table in tables]
    deals = _deals_of(ids)
    logs: dict[UUID, list[Move]] = defaultdict(list)
    for entry in Move.objects.filter(match__in=ids).order_by("match_id", "seq"):
        logs[entry.match_id].append(entry)
    found = []
    for table in tables:
        log = [entry for entry in logs[table.match.pk] if entry.seq <= table.match.version]
        dealt = sum(entry.kind == "deal" for entry in log)
        found.append(History(table, deals[table.match.pk][:dealt], log))
    return found


def finished_history(table: Table) -> History:
    table.require_finished()
    return histories([table])[0]


def records_of(tables: Sequence[Table]) -> list[Recorded]:
    """Of finished matches. It reads bare events, since making a model of each row costs more."""
    ids = [table.match.pk for table in tables]
    deals = _deals_of(ids)
    logs: dict[UUID, list[Played]] = defaultdict(list)
    rows = Move.objects.filter(match__in=ids, kind__in=("deal", *ACTION_KINDS))
    in_order = rows.order_by("match_id", "seq").values_list("match_id", "kind", "at", "events")
    for match_id, kind, at, events in in_order.iterator():
        logs[match_id].append(Played(kind != "deal", at, events))
    return [
        Recorded(table, _record_of(table, deals[key], logs[key]), logs[key])
        for key, table in zip(ids, tables, strict=True)
    ]


def reviewed_seats(tables: Sequence[Table]) -> dict[UUID, list[Json]]:
    """Each seat's figures, for those of the matches that have been reviewed."""
    reviews = Review.objects.filter(match__in=[table.match.pk for table in tables])
    return {key: found["seats"] for key, found in reviews.values_list("match", "result") if found}


def export_batches(viewer: Viewer, filters: Filters) -> Iterator[Sequence[Table]]:
    """Each batch is its own queries, so nothing is held open while a slow client reads."""
    cursor = None
    while True:
        tables, cursor = listed_tables(viewer, filters, EXPORT_BATCH, cursor)
        while tables:
            count = len(within(_EXPORT_BATCH_EVENTS, (table.match for table in tables)))
            yield tables[:count]
            tables = tables[count:]
        if cursor is None:
            return


def _deals_of(match_ids: list[UUID]) -> dict[UUID, list[Deal]]:
    deals = defaultdict(list)
    hands = Hand.objects.filter(match__in=match_ids).order_by("match_id", "number")
    for match_id, deal in hands.values_list("match_id", "deal"):
        deals[match_id].append(load_tiles(deal))
    return deals


def _record_of(table: Table, deals: list[Deal], log: list[Played]) -> Record:
    final = table.match.snapshot["result"]
    return Record(
        id=str(table.match.pk),
        finished_at=None if table.match.undated else table.match.finished_at,
        preset=table.match.preset,
        rules=table.match.rules,
        seats=tuple(RecordSeat(seat.username, seat.level) for seat in table.seats),
        deals=tuple(deals),
        fairness=fairness_of(table),
        actions=tuple(action_of(row.events) for row in log if row.is_action),
        scores=tuple(final["scores"]),
        places=tuple(final["places"]),
    )
