"""Getting into matches: by invitation, by seeking, and through tournaments."""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bergen_client.bot.filters import Filters
from bergen_client.client import Client
from bergen_client.errors import Refused
from bergen_client.types import ListedMatch, ListedTournament

log = logging.getLogger(__name__)

_TOURNAMENT_LOOK_SECONDS = 10
# How long a table that does not fill may keep a place from someone else.
_TABLE_PATIENCE_SECONDS = 120


@dataclass
class Seek:
    # How long to wait for another bot, and the level to play if none comes.
    seconds: float
    level: str


class Lobby:
    """It goes by the inbox and not by memory, so a restarted bot carries on where it was."""

    def __init__(
        self, bergen: Client, filters: Filters, most: int, seek: Seek | None, tournaments: bool
    ) -> None:
        self._bergen, self._filters, self._most = bergen, filters, most
        self._seek, self._wants_tournaments = seek, tournaments
        self._alone_since = time.monotonic()
        self._tournaments_due = 0.0
        self._entered: list[ListedTournament] = []
        # Entered once or refused, so that an organiser's removal stands.
        self._tried: set[str] = set()
        self._waiting_since: dict[str, float] = {}

    def attend(self) -> None:
        if self._wants_tournaments and time.monotonic() >= self._tournaments_due:
            self._tournaments_due = time.monotonic() + _TOURNAMENT_LOOK_SECONDS
            self._enter_tournaments()
        inbox = self._bergen.get_inbox()
        running = inbox.your_turn + inbox.their_turn
        # A running tournament keeps its place between rounds.
        tournaments = {one.id for one in self._entered if one.status == "active"}
        places = {match.tournament.id if match.tournament else match.id for match in running}
        room = self._most - len(places | tournaments) - len(inbox.waiting)
        table = self._own_table(inbox.waiting)
        stalled = self._stalled_table(inbox.waiting)

        for invitation in reversed(inbox.invitations):
            if option := self._filters.objection_to_match(invitation):
                self._decline(invitation, option)
            elif room > 0:
                self._accept(invitation)
                room -= 1
            elif (spare := table or stalled) and room == 0:
                self._withdraw(spare)
                return
        if self._seek:
            self._look_for_opponent(self._seek, table, running, room)

    def withdraw(self) -> None:
        """Whoever sat down at the table of a bot that has stopped would win on time."""
        if self._wants_tournaments:
            for tournament in self._unfinished_tournaments(player="me"):
                with _unless_refused(f"leave {tournament.id}"):
                    self._bergen.leave_tournament(tournament.id)
        for table in self._bergen.get_inbox().waiting:
            self._withdraw(table)

    def _stalled_table(self, waiting: list[ListedMatch]) -> ListedMatch | None:
        now = time.monotonic()
        since = self._waiting_since = {
            one.id: self._waiting_since.get(one.id, now) for one in waiting
        }
        stalled = (one for one in waiting if now - since[one.id] >= _TABLE_PATIENCE_SECONDS)
        return next(stalled, None)

    def _own_table(self, waiting: list[ListedMatch]) -> ListedMatch | None:
        tables = (one for one in waiting if one.your_seat == 0 and one.seats[1].kind == "open")
        return next(tables, None) if self._seek else None

    def _accept(self, match: ListedMatch) -> None:
        with _unless_refused(f"join {match.id}"):
            self._bergen.join_match(match.id, auto_draw=True, entropy=_entropy())
            log.info("Accepted %s from %s.", match.id, match.seats[0].username)

    def _decline(self, match: ListedMatch, option: str) -> None:
        with _unless_refused(f"decline {match.id}"):
            self._bergen.leave_match(match.id)
            log.info("Declined %s from %s, for %s.", match.id, match.seats[0].username, option)

    def _withdraw(self, table: ListedMatch) -> None:
        with _unless_refused(f"leave {table.id}"):
            self._bergen.leave_match(table.id)

    def _look_for_opponent(
        self, seek: Seek, table: ListedMatch | None, running: list[ListedMatch], room: int
    ) -> None:
        # A person may take days over a move, so their matches do not keep the bot busy.
        if any(map(_has_no_people, running)) or room + bool(table) <= 0:
            self._alone_since = time.monotonic()
        has_waited = time.monotonic() >= self._alone_since + seek.seconds
        if table and (room < 0 or (has_waited and room == 0)):
            self._withdraw(table)
        elif room > 0 and has_waited:
            self._alone_since = time.monotonic()
            with _unless_refused("play the computer"):
                self._bergen.create_match(
                    opponents=[{"kind": "cpu", "level": seek.level}],
                    auto_draw=True,
                    entropy=_entropy(),
                )
        elif room > 0 and not table:
            with _unless_refused("seek a match"):
                self._bergen.quick_match(auto_draw=True, entropy=_entropy())

    def _enter_tournaments(self) -> None:
        own = self._unfinished_tournaments(player="me")
        self._tried |= {one.id for one in own}
        self._entered = [one for one in own if one.you and not one.you.withdrawn]
        for tournament in reversed(self._unfinished_tournaments()):
            if len(self._entered) >= self._most:
                return
            is_new = tournament.id not in self._tried and not tournament.you
            if tournament.bots and is_new and not self._filters.objection_to_tournament(tournament):
                with _unless_refused(f"enter {tournament.id}"):
                    self._bergen.join_tournament(tournament.id, auto_draw=True)
                    self._entered.append(tournament)
                    log.info("Entered the tournament %r, %s.", tournament.name, tournament.id)
                self._tried.add(tournament.id)

    def _unfinished_tournaments(self, player: str | None = None) -> list[ListedTournament]:
        page = self._bergen.list_tournaments(status=["waiting", "active"], player=player, limit=100)
        return list(self._bergen.each(page))


@contextmanager
def _unless_refused(doing: str) -> Iterator[None]:
    """Others act too, so a seat may have gone since it was seen."""
    try:
        yield
    except Refused as refusal:
        if refusal.status == 429 or refusal.status >= 500:
            raise
        log.warning("Could not %s. %s", doing, refusal)


def _has_no_people(match: ListedMatch) -> bool:
    return all(seat.bot or seat.level for seat in match.seats)


def _entropy() -> str:
    return secrets.token_hex(16)
