"""What people and CPUs do in a running match."""

import random
from contextlib import suppress
from uuid import UUID

from bergen_core.api.problems import Problem
from games import cpu, engine
from games.play.selectors import recent_tables, tables
from games.play.selectors.tables import Table
from games.play.services import actions
from games.play.services.changes import Change, apply_optimistically, locked_change
from players.models import Player

STAND_IN_LEVEL = "medium"

# Seeded by the system, so a CPU's choices have no tie to the shuffle.
cpu_randomness = random.Random()


def move(player: Player, match_id: UUID, chosen: engine.Move, version: int | None) -> Table:
    def make_move(change: Change) -> None:
        table = change.table
        table.require_visible(player)
        seat = table.require_seat(player)
        table.require_active()
        if version is not None and version != table.match.version:
            raise Problem(
                "stale_version",
                f"The match is at version {table.match.version}. Read it and choose again.",
            )
        table.require_turn(seat)
        try:
            actions.act(change, engine.Action(seat.number, chosen), "person")
        except engine.IllegalMove as refusal:
            raise Problem(refusal.code, refusal.message) from None

    if recent := recent_tables.recall(match_id):
        # It may be out of date, so a refusal counts only if the database's copy gives it too.
        with suppress(Problem):
            return apply_optimistically(recent.for_a_move(), make_move)
    return apply_optimistically(tables.load(match_id), make_move)


def resign(player: Player, match_id: UUID) -> Table:
    with locked_change(match_id) as change:
        table = change.table
        table.require_visible(player)
        seat = table.require_seat(player)
        table.require_active()
        if seat.forfeit:
            raise Problem("match_not_active", "You have already forfeited this match.")
        actions.act(change, engine.Action(seat.number, engine.Forfeit("resigned")), "person")
    return table


def take_cpu_turn(match_id: UUID, version: int) -> None:
    """Think without the lock, then move like any client. A late or repeated call does nothing."""
    table = tables.load(match_id)
    turn = table.match.turn
    if table.match.version != version or turn is None or not table.seats[turn].is_played_by_cpu:
        return
    level = table.seats[turn].level or STAND_IN_LEVEL
    chosen = cpu.choose(level, engine.view(table.state, turn), cpu_randomness)

    def make_move(change: Change) -> None:
        if change.match.version == version:
            actions.act(change, engine.Action(turn, chosen), "cpu")

    apply_optimistically(table, make_move)
