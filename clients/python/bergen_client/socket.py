"""One connection for all of a player's matches and news, which mends itself."""

import json
import logging
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from typing import Any, Self

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from bergen_client import types
from bergen_client.answers import as_json, decode
from bergen_client.errors import BergenError, Refused, Unreachable
from bergen_client.transport import API, Retries, Transport

log = logging.getLogger(__name__)
# The library would add a traceback to each lost connection that is logged here.
_library_log = log.getChild("websockets")
_library_log.setLevel(logging.CRITICAL)

Json = dict[str, Any]

# A connection that has died in silence is noticed within twice this.
_PING_SECONDS = 5
_MOST_MATCHES_IN_A_HELLO = 400
_PASSING = ("rate_limited", "unavailable", "server_error")
# What a second copy of a move gets, if the first was saved.
_ALREADY_MADE = ("stale_version", "match_not_active")


class Socket:
    """Iterate over it in one thread. Its methods may be called from any.

    It gives each match, tournament, news item and refusal. A match's `events` have no gap and no
    repeat, whatever becomes of the connection.
    """

    def __init__(self, transport: Transport, news_after: int | None, patience: float) -> None:
        self._transport, self._news_after, self._patience = transport, news_after, patience
        self._lock = threading.RLock()
        self._connection: ClientConnection | None = None
        self._is_closed = False
        self._retries = Retries()
        self._ids = count(1)
        self._player_id: str | None = None
        # What a new connection must be told: versions, things followed, and unanswered messages.
        self._own_versions: dict[str, int] = {}
        self._followed: dict[str, Json] = {}
        self._unanswered: dict[int, Json] = {}
        self._sent_again: set[int] = set()
        # By match, the version of the last move that was sent and not refused.
        self._moved_at: dict[str, int | None] = {}
        # The service's time, and this machine's monotonic clock at that time.
        self._greeted_at = datetime.now(UTC), time.monotonic()
        self._messages = self._through_reconnections()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[types.ServerMessage]:
        return self._messages

    def move(self, match_id: str, move: types.LegalMove | Mapping[str, Any]) -> None:
        """It is sent until it is answered, and its `version` lets it be played only once."""
        fields = as_json(move)
        with self._lock:
            # After a reconnection, the reader may be shown the same turn again.
            if self._moved_at.get(match_id, -1) != fields.get("version"):
                self._moved_at[match_id] = fields.get("version")
                self._send({"type": "move", "match_id": match_id, "move": fields})

    def follow_match(self, match_id: str, after: int | None = None) -> None:
        self._follow(match_id, {"match_id": match_id, "after": after})

    def follow_tournament(self, tournament_id: str) -> None:
        self._follow(tournament_id, {"tournament_id": tournament_id})

    def unfollow(self, match_or_tournament_id: str) -> None:
        with self._lock:
            if fields := self._followed.pop(match_or_tournament_id, None):
                fields.pop("after", None)
                self._send({"type": "unfollow", **fields})

    def seconds_left(self, match: types.Match) -> float | None:
        """Until the match's deadline, by the service's clock."""
        if match.deadline is None:
            return None
        at, clock = self._greeted_at
        return (match.deadline - at).total_seconds() - (time.monotonic() - clock)

    def close(self) -> None:
        """Ends the iteration."""
        with self._lock:
            self._is_closed, connection = True, self._connection
            if any(sent["type"] == "move" for sent in self._unanswered.values()):
                log.warning("Closed before a move was answered, so it may not have been made.")
        if connection:
            connection.close()

    def _follow(self, followed_id: str, fields: Json) -> None:
        with self._lock:
            self._followed[followed_id] = fields
            if self._connection:
                self._send({"type": "follow", **fields})

    def _send(self, message: Json) -> None:
        with self._lock:
            number = next(self._ids)
            self._unanswered[number] = message
            self._write(message | {"id": number})

    def _write(self, message: Json) -> None:
        # The reader meets the same loss, and reconnects.
        with suppress(ConnectionClosed):
            if self._connection:
                self._connection.send(json.dumps(message))

    def _through_reconnections(self) -> Iterator[types.ServerMessage]:
        while not self._is_closed:
            failure: BergenError
            try:
                yield from self._on_one_connection()
            except (OSError, WebSocketException) as error:
                failure = Unreachable(f"No socket to {self._transport.url}: {error}")
            except Refused as refusal:
                if refusal.code not in _PASSING:
                    raise
                failure = refusal
            if not self._is_closed:
                log.warning("%s", failure)
                self._retries.pause_or_raise(failure, self._patience)

    def _on_one_connection(self) -> Iterator[types.ServerMessage]:
        url = f"ws{self._transport.url.removeprefix('http')}{API}socket/"
        with connect(
            url,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            max_size=None,
            logger=_library_log,
        ) as connection:
            self._greet(connection)
            try:
                while not self._is_closed:
                    message = decode(connection.recv(), types.ServerMessage)
                    if self._take(message):
                        yield message
            finally:
                self._connection = None
                # One that fails as soon as it opens is no reason to hurry back.
                if time.monotonic() > self._greeted_at[1] + _PING_SECONDS:
                    self._retries = Retries()

    def _greet(self, connection: ClientConnection) -> None:
        hello = {
            "type": "hello",
            "token": self._transport.token,
            "news_after": self._news_after,
            "matches_after": dict([*self._own_versions.items()][-_MOST_MATCHES_IN_A_HELLO:]),
        }
        connection.send(json.dumps(hello))
        answer = decode(connection.recv(), types.ServerMessage)
        if isinstance(answer, types.RefusedMessage):
            raise Refused(answer.problem)
        assert isinstance(answer, types.ReadyMessage)
        self._player_id, self._greeted_at = answer.player_id, (answer.at, time.monotonic())
        with self._lock:
            self._connection = connection
            moves = {n: sent for n, sent in self._unanswered.items() if sent["type"] == "move"}
            self._unanswered, self._sent_again = moves, set(moves)
            self._moved_at.clear()
            for number, move in moves.items():
                self._moved_at[move["match_id"]] = move["move"].get("version")
                self._write(move | {"id": number})
            for followed_id, fields in self._followed.items():
                self._follow(followed_id, fields)

    def _take(self, message: types.ServerMessage) -> bool:
        """Note what the message settles. False if there is nothing in it for the reader."""
        with self._lock:
            match message:
                case types.MatchMessage(match=match):
                    self._note(match)
                case types.NewsMessage(item=item):
                    self._news_after = item.id
                case types.DoneMessage(id=int() as number):
                    if self._unanswered.pop(number)["type"] == "move":
                        self._retries = Retries()
                    return False
                case types.RefusedMessage(id=int() as number, problem=problem):
                    return self._take_refusal(number, problem)
                case types.PingMessage():
                    return False
        return True

    def _note(self, match: types.Match) -> None:
        self._own_versions.pop(match.id, None)
        is_rated = any(seat.rating_change is not None for seat in match.seats)
        is_settled = match.status == "cancelled" or (match.result and (is_rated or not match.rated))
        is_own = any(seat.player_id == self._player_id for seat in match.seats if seat.player_id)
        is_in_hello = is_own and not is_settled
        # Only a restored backup takes a match back.
        if is_settled or match.version < (self._moved_at.get(match.id) or 0):
            self._moved_at.pop(match.id, None)
        if is_in_hello:
            self._own_versions[match.id] = match.version
        if match.id in self._followed:
            # Asking for the events in both ways would bring them twice.
            self._followed[match.id]["after"] = None if is_in_hello else match.version

    def _take_refusal(self, number: int, problem: types.Problem) -> bool:
        sent = self._unanswered[number]
        is_full = sent["type"] == "follow" and problem.code == "rate_limited"
        if problem.code in _PASSING and not is_full:
            # The next connection sends it again.
            raise Refused(problem, retry_after=1)
        del self._unanswered[number]
        if number in self._sent_again and problem.code in _ALREADY_MADE:
            return False
        if sent["type"] == "move":
            self._moved_at.pop(sent["match_id"], None)
        elif sent["type"] == "follow":
            self._followed.pop(sent.get("match_id") or sent["tournament_id"], None)
        return True
