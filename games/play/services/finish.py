"""The two ways in which a match ends: with a result, or cancelled."""

from collections import Counter
from collections.abc import Iterable
from uuid import UUID

from bergen_core.times import now
from games.engine.storage import Json
from games.models import Move, Seat, Totals
from games.models.counters import COUNTERS
from games.models.log import LogActor
from games.models.match import CancelReason
from games.play.selectors.tables import Table
from games.play.services.changes import Change
from players.accounts import services as accounts


def finish(change: Change) -> None:
    table, match = change.table, change.match
    players = accounts.lock([player.pk for player in table.people])
    # Read under the players' locks, so that streaks are counted in the order of `finished_at`.
    match.finished_at = match.finished_at or now()
    change.set_status("finished")
    stored_events = Move.objects.filter(match=match).values_list("events", flat=True)
    logged = [*stored_events, *(entry.events for entry in change.writes.entries)]
    count_results(table, [event for events in logged for event in events])
    change.save_seats()
    stored = {totals.pk: totals for totals in Totals.objects.filter(player__in=players)}
    for seat in table.seats:
        if seat.in_stats and seat.player_id:
            _add_to_totals(seat.player_id, seat, stored)
    if match.pool:
        change.wait_for_worker()


def cancel(change: Change, actor: LogActor, reason: CancelReason, by: int | None = None) -> None:
    """`by` is the seat whose player ended it, if one did."""
    change.by = None if by is None else change.table.seats[by].player
    scores = list(change.table.state.scores)
    ended = {"type": "match_ended", "reason": "cancelled", "winner": None, "places": None}
    cause = {"cancel_reason": reason, "cancelled_by": by}
    change.log("cancel", actor, [{**ended, "scores": scores, **cause}])
    change.set_status("cancelled")
    change.save_seats()


def count_results(table: Table, events: Iterable[Json]) -> None:
    """Set each seat's place and counters from a finished match's events, in any order."""
    counts = [Counter[str]() for _ in table.seats]
    hands = 0
    for event in events:
        match event:
            case {"type": "played", "header": str(header), "seat": seat}:
                counts[seat][f"{header}_headers"] += 1
            case {"type": "drew", "seat": seat}:
                counts[seat]["tiles_drawn"] += 1
            case {"type": "forfeited", "seat": seat}:
                counts[seat]["forfeits"] += 1
            case {"type": "hand_ended", "winner": winner, "reason": reason}:
                hands += 1
                if winner is not None:
                    counts[winner]["went_out" if reason == "out" else "blocks_won"] += 1
            case {"type": "match_ended"}:
                result = event
    for seat, count, score in zip(table.seats, counts, result["scores"], strict=True):
        count.update(hands=hands, points_for=score, points_against=sum(result["scores"]) - score)
        count["wins"] = int(result["winner"] == seat.number)
        for name in COUNTERS:
            setattr(seat, name, count[name])
        seat.place = result["places"][seat.number]
        seat.in_stats = not (table.match.is_practice or table.match.is_imported)


def _add_to_totals(player_id: UUID, seat: Seat, stored: dict[object, Totals]) -> None:
    for scope in Totals.scopes_of(seat):
        if totals := stored.get((player_id, scope)):
            totals.add(seat)
            totals.save(force_update=True)
        else:
            totals = Totals(player_id=player_id, scope=scope)
            totals.add(seat)
            totals.save(force_insert=True)
