"""What needs a player's attention."""

from django.db.models import F, Q

from games.engine.storage import Json
from games.models import Seat
from games.play.selectors.matches import listed_json
from games.play.selectors.tables import load_many
from players.models import Player

RECENT_RESULTS = 10


def inbox_json(player: Player) -> Json:
    seats = Seat.objects.filter(player=player)
    on_turn = Q(status="active", match__turn=F("number"), forfeit=None)
    pending = seats.filter(on_turn | Q(status="waiting", kind="invite"))
    finished = seats.filter(status="finished").order_by("-finished_at", "-match_id")
    found = [
        *pending.order_by("-created_at", "-match_id").values_list("match_id", "status"),
        *finished.values_list("match_id", "status")[:RECENT_RESULTS],
    ]
    inbox: Json = {"your_turn": [], "invitations": [], "finished": []}
    for table in load_many(list(dict(found))):
        # Sorted by the table as loaded, since it may have moved on since the queries above.
        match, seat = table.match, table.place_of(player)
        if match.status == "finished":
            inbox["finished"].append(listed_json(table, player))
        elif seat and seat.number == match.turn and not seat.forfeit:
            inbox["your_turn"].append(listed_json(table, player))
        elif seat and seat.kind == "invite" and match.status == "waiting":
            inbox["invitations"].append(listed_json(table, player))
    del inbox["finished"][RECENT_RESULTS:]
    return inbox
