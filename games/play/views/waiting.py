"""What a long poll on a match waits for."""

from collections.abc import Collection, Hashable
from typing import NamedTuple
from uuid import UUID

from bergen_core.realtime.long_poll import Hold
from games.play.schemas.matches import Match
from games.play.selectors import recent_tables
from games.play.selectors.tables import Table
from games.play.selectors.topic_versions import versions_to_watch
from players.models import Player


class WaitStart(NamedTuple):
    """How the match stood when a wait on it began."""

    version: int
    rematch_id: UUID | None = None
    after_own_move: bool = False


class MatchWait(NamedTuple):
    match_id: UUID
    watcher: Player | None
    start: WaitStart
    after: int | None
    seconds: float

    def is_over(self, table: Table) -> bool:
        match, seat = table.match, table.seat_of(self.watcher)
        is_turn_or_end = match.is_over or bool(seat and table.is_turn_of(seat))
        if self.start.after_own_move:
            return is_turn_or_end
        if self.after is not None:
            return match.version > self.after or match.rematch_id != self.start.rematch_id
        return is_turn_or_end or (seat is None and match.version > self.start.version)

    def hold(self, table: Table) -> Hold:
        hold = hold_on(table, self.watcher, self.seconds, self.start)
        return hold._replace(revisit=self.revisit) if table.seat_of(self.watcher) else hold

    def revisit(self, news: Collection[tuple[str, float]]) -> Match | Hold | None:
        """From the table that this process has just saved, with no database."""
        if not (table := recent_tables.announced(self.match_id, news)):
            return None
        if not table.seat_of(self.watcher):
            return None
        if not self.is_over(table):
            return self.hold(table)
        if self.after is not None and not table.has_log_after(self.after):
            return None
        return Match.of(table, self.watcher, self.after)


def hold_on(
    table: Table, watcher: Player | None, seconds: float | None, resume: Hashable = None
) -> Hold:
    match = table.match
    # Once a match is dealt a spectator stays one, and all spectators see the same.
    is_open_to_all = match.status != "waiting" and match.visibility != "private"
    is_spectator = table.seat_of(watcher) is None
    return Hold(versions_to_watch(match), seconds, resume, shared=is_open_to_all and is_spectator)
