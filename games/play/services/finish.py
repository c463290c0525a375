"""The two ways in which a match ends: with a result, or cancelled."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from uuid import UUID

from bergen_core.times import now
from games.engine.storage import Json
from games.models import Move, Rivalry, Seat, Totals
from games.models.counters import COUNTERS
from games.models.hand_results import hands_in, packed_results
from games.models.log import LogActor
from games.models.match import CancelReason
from games.models.rivalry import RIVALRY_FIGURES, rivalries_at, summed
from games.models.totals import TOTALS_FIGURES
from games.play.selectors.tables import Table
from games.play.services.changes import Change
from players.accounts import services as accounts


def finish(change: Change) -> None:
    table, match = change.table, change.match
    players = accounts.lock([player.pk for player in table.people])
    # Read under the players' locks, so that streaks are counted in the order of `finished_at`.
    match.finished_at = match.finished_at or now()
    change.set_status("finished")
    logged = Move.objects.filter(match=match).order_by("seq").values_list("events", flat=True)
    count_results(table, [*logged, *(entry.events for entry in change.writes.entries)])
    change.save_seats()
    counted = [seat for seat in table.seats if seat.in_stats]
    _add_to_totals({seat.player_id: seat for seat in counted if seat.player_id})
    deleted = {key for key, player in players.items() if not player.username}
    _add_to_rivalries([seat for seat in counted if seat.player_id not in deleted])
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


def count_results(table: Table, log: Sequence[list[Json]]) -> None:
    """Set each seat's place and counters. `log` is the events of a finished match's rows."""
    counts = [Counter[str]() for _ in table.seats]
    hands = 0
    for event in chain.from_iterable(log):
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
    logged_hands = hands_in(log)
    for seat, count, score in zip(table.seats, counts, result["scores"], strict=True):
        count.update(hands=hands, points_for=score, points_against=sum(result["scores"]) - score)
        count["wins"] = int(result["winner"] == seat.number)
        for name in COUNTERS:
            setattr(seat, name, count[name])
        seat.hand_results = packed_results(logged_hands, seat.number)
        seat.place = result["places"][seat.number]
        seat.in_stats = not (table.match.is_practice or table.match.is_imported)


def _add_to_totals(seats: dict[UUID, Seat]) -> None:
    stored = Totals.objects.filter(player__in=seats)
    found, changed = {totals.pk: totals for totals in stored}, []
    for player_id, seat in seats.items():
        for scope in Totals.scopes_of(seat):
            new = Totals(player_id=player_id, scope=scope)
            changed.append(found.get(new.pk, new))
            changed[-1].add(seat)
    Totals.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["player", "scope"],
        update_fields=TOTALS_FIGURES,
    )


def _add_to_rivalries(seats: list[Seat]) -> None:
    new = list(rivalries_at(seats))
    stored = Rivalry.objects.filter(pk__in=[rivalry.pk for rivalry in new])
    Rivalry.objects.bulk_create(
        summed([*stored, *new]),
        update_conflicts=True,
        unique_fields=["player", "opponent", "is_public"],
        update_fields=RIVALRY_FIGURES,
    )
