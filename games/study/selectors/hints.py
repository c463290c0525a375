from bergen_core.api.problems import Problem
from games import engine
from games.play.selectors.tables import Table
from players.models import Player


def position_to_hint_at(table: Table, player: Player) -> engine.SeatView:
    seat = table.require_seat(player)
    is_contest = table.match.pool or table.match.tournament_id
    if is_contest or any(other.kind != "cpu" for other in table.seats if other != seat):
        raise Problem("hints_not_allowed")
    table.require_active()
    table.require_turn(seat)
    return engine.view(table.state, seat.number)
