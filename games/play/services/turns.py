"""What people and CPUs do in a running match."""

import random
from collections.abc import Iterator
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from games import cpu, engine
from games.models import Receipt
from games.play.selectors import recent_tables, tables
from games.play.selectors.tables import Table
from games.play.services import actions
from games.play.services.changes import Change, apply_move, locked_change
from games.play.services.receipts import Outcome, replay_of
from players.models import Player, Token

STAND_IN_LEVEL = "medium"
# Each move earns back itself and the reads around it, so honest play is never throttled.
REQUESTS_EARNED_BY_A_MOVE = 5

# Seeded by the system, so a CPU's choices have no tie to the shuffle.
cpu_randomness = random.Random()


class Submitted(NamedTuple):
    """A person's move."""

    token: Token
    match_id: UUID
    chosen: engine.Move
    version: int | None
    # Not yet stored.
    receipt: Receipt | None = None

    def make(self, change: Change) -> None:
        player, chosen, version = self.token.player, self.chosen, self.version
        change.writes.token_id, change.writes.receipt = self.token.pk, self.receipt
        table = change.table
        table.require_visible(player)
        seat = table.require_seat(player)
        table.require_active()
        if version is not None and version != table.match.version:
            raise Problem(
                "stale_version",
                _("The match is at version {version}. Read it and choose again.").format(
                    version=table.match.version
                ),
            )
        table.require_turn(seat)
        try:
            actions.act(change, engine.Action(seat.number, chosen), "person")
        except engine.IllegalMove as refusal:
            raise Problem(refusal.code, refusal.message) from None


def move(submitted: Submitted) -> Outcome:
    """If its key has been used, the outcome is that of the earlier request."""
    if receipt := submitted.receipt:
        receipt.match_id, receipt.status = submitted.match_id, 200
    try:
        return Outcome(apply_move(submitted.match_id, submitted.make))
    except (Problem, IntegrityError):
        # Looked up only now, since nearly every key is new.
        if earlier := receipt and replay_of(receipt):
            return earlier
        raise


def resign(player: Player, match_id: UUID) -> Table:
    with locked_change(match_id) as change:
        table = change.table
        table.require_visible(player)
        seat = table.require_seat(player)
        table.require_active()
        if seat.forfeit:
            raise Problem("match_not_active", _("You have already forfeited this match."))
        actions.act(change, engine.Action(seat.number, engine.Forfeit("resigned")), "person")
    return table


def _cpu_on_turn(table: Table, version: int) -> int | None:
    turn = table.match.turn
    if table.match.version != version or turn is None:
        return None
    return turn if table.seats[turn].is_played_by_cpu else None


def _cpu_moves(level: str, state: engine.State, seat: int) -> Iterator[engine.Move]:
    """Its draws, and the move that they lead to. They share a commit."""
    while state.turn == seat:
        yield (chosen := cpu.choose(level, engine.view(state, seat), cpu_randomness))
        if chosen.type != "draw":
            return
        state, _ = engine.apply(state, chosen)


def take_cpu_turn(match_id: UUID, version: int) -> None:
    """Think without the lock, then move like any client. A late or repeated call does nothing."""
    table = recent_tables.recall(match_id)
    # Only the database can say that no move is owed.
    if not table or _cpu_on_turn(table, version) is None:
        table = tables.load(match_id)
    if (turn := _cpu_on_turn(table, version)) is None:
        return
    level = table.seats[turn].level or STAND_IN_LEVEL
    *draws, last = (engine.Action(turn, move) for move in _cpu_moves(level, table.state, turn))

    def make_move(change: Change) -> None:
        if change.match.version == version:
            for draw in draws:
                actions.log_action(change, draw, "cpu")
            actions.act(change, last, "cpu")

    # Kept, so that the move need not read it again.
    recent_tables.keep(table)
    apply_move(match_id, make_move)
