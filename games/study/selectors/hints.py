from bergen_core.api.problems import Problem
from games import cpu, engine
from games.engine.storage import Json
from games.play.selectors.matches import postable_json
from games.play.selectors.tables import Table
from players.models import Player


def hint_json(table: Table, player: Player) -> Json:
    seat = table.require_seat(player)
    if table.match.pool or any(other.kind != "cpu" for other in table.seats if other != seat):
        raise Problem("hints_not_allowed")
    table.require_active()
    table.require_turn(seat)
    seen = engine.view(table.state, seat.number)
    return {
        "moves": [
            {**postable_json(table, seen, move), "win_chance": round(chance, 4)}
            for move, chance in cpu.hint(seen)
        ]
    }
