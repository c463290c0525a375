"""What needs a player's attention."""

from typing import NamedTuple

from django.db.models import F, Q

from games.models import Seat
from games.play.selectors.tables import Table, load_many
from players.models import Player

RECENT_RESULTS = 10


class InboxTables(NamedTuple):
    your_turn: list[Table]
    invitations: list[Table]
    finished: list[Table]


def inbox_of(player: Player) -> InboxTables:
    seats = Seat.objects.filter(player=player)
    on_turn = Q(status="active", match__turn=F("number"), forfeit=None)
    pending = seats.filter(on_turn | Q(status="waiting", kind="invite"))
    finished = seats.filter(status="finished").order_by("-finished_at", "-match_id")
    found = [
        *pending.order_by("-created_at", "-match_id").values_list("match_id", "status"),
        *finished.values_list("match_id", "status")[:RECENT_RESULTS],
    ]
    inbox = InboxTables([], [], [])
    for table in load_many(list(dict(found))):
        # Sorted by the table as loaded, since it may have moved on since the queries above.
        match, seat = table.match, table.place_of(player)
        if match.status == "finished":
            inbox.finished.append(table)
        elif seat and seat.number == match.turn and not seat.forfeit:
            inbox.your_turn.append(table)
        elif seat and seat.kind == "invite" and match.status == "waiting":
            inbox.invitations.append(table)
    del inbox.finished[RECENT_RESULTS:]
    return inbox
