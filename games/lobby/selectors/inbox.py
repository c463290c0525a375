"""What needs a player's attention."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.lobby.selectors.filters import has_seat
from games.models import Seat
from games.models.seat import IS_UNFINISHED
from games.play.selectors.tables import Table, load_many
from players.models import Player

RECENT_RESULTS = 10


class InboxTables(NamedTuple):
    your_turn: list[Table]
    their_turn: list[Table]
    invitations: list[Table]
    waiting: list[Table]
    finished: list[Table]
    cancelled: list[Table]


def inbox_of(player: Player) -> InboxTables:
    seats = Seat.objects.filter(player=player).values_list("match_id", flat=True)
    pending = seats.filter(IS_UNFINISHED, forfeit=None)
    latest_first = seats.order_by("-finished_at", "-match_id")
    found = [
        *pending.order_by("-created_at", "-match_id"),
        *latest_first.filter(status="finished")[:RECENT_RESULTS],
        *latest_first.filter(status="cancelled")[:RECENT_RESULTS],
    ]
    inbox = InboxTables([], [], [], [], [], [])
    for table in load_many(list(dict.fromkeys(found))):
        # Sorted by the table as loaded, since it may have moved on since the queries above.
        match, seat = table.match, table.seat_kept_for(player)
        if seat is None:
            continue
        if match.is_over:
            (inbox.finished if match.status == "finished" else inbox.cancelled).append(table)
        elif match.status == "waiting":
            (inbox.invitations if seat.kind == "invite" else inbox.waiting).append(table)
        elif table.is_turn_of(seat):
            inbox.your_turn.append(table)
        elif not seat.forfeit:
            inbox.their_turn.append(table)
    del inbox.finished[RECENT_RESULTS:], inbox.cancelled[RECENT_RESULTS:]
    return inbox


def unanswered_invitations(invited: Player, host: Player) -> QuerySet[Seat]:
    from_host = has_seat("match_id", number=0, player=host)
    return Seat.objects.filter(from_host, player=invited, kind="invite", status="waiting")
