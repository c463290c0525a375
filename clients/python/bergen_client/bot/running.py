"""A running bot: one thread reads the socket, others think, and the main one minds the lobby."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from bergen_client import types
from bergen_client.bot.lobby import Lobby
from bergen_client.bot.thinking import Thinkers
from bergen_client.errors import BergenError
from bergen_client.socket import Socket

log = logging.getLogger(__name__)

# Kept back from the clock, for the move to reach the service.
_SENDING_SECONDS = 2
_LONGEST_TURN_SECONDS = 3600
_LOBBY_SECONDS = 2
# However much happens, the lobby is attended to no more often than this.
_LOBBY_REST_SECONDS = 0.25


class Bot:
    def __init__(self, socket: Socket, lobby: Lobby, thinkers: Thinkers, most: int) -> None:
        self._socket, self._lobby, self._thinkers = socket, lobby, thinkers
        self._turns = ThreadPoolExecutor(most)
        self._has_news = threading.Event()
        # The version of each running match, and the matches in which a move is being chosen.
        self._running: dict[str, int] = {}
        self._thinking: set[tuple[str, int]] = set()
        self._failure: Exception | None = None

    def run(self) -> None:
        """Until it is interrupted, or its token is revoked."""
        threading.Thread(target=self._read, daemon=True).start()
        try:
            try:
                self._seek_matches()
            except KeyboardInterrupt:
                self._finish_matches()
        finally:
            self._socket.close()
            self._turns.shutdown(wait=False, cancel_futures=True)

    def _seek_matches(self) -> None:
        while True:
            try:
                self._lobby.attend()
            except BergenError as error:
                log.warning("%s", error)
            self._await_news()

    def _finish_matches(self) -> None:
        log.info("Finishing the running matches. Press Ctrl-C again to stop now.")
        self._lobby.withdraw()
        # A match that has only just begun may not have come down the socket yet.
        self._await_news(0)
        while self._running:
            self._await_news()

    def _await_news(self, seconds: float = _LOBBY_SECONDS) -> None:
        time.sleep(_LOBBY_REST_SECONDS)
        self._has_news.wait(seconds)
        self._has_news.clear()
        if self._failure:
            raise self._failure

    def _read(self) -> None:
        try:
            for message in self._socket:
                if isinstance(message, types.MatchMessage):
                    self._see(message.match)
                elif isinstance(message, types.RefusedMessage):
                    log.warning("Refused: %s", message.problem.detail)
        except Exception as error:
            self._failure = error
            self._has_news.set()

    def _see(self, match: types.Match) -> None:
        you, turn = match.you, (match.id, match.version)
        if not you or match.status != "active" or match.seats[you.seat].forfeit:
            if self._running.pop(match.id, None) is not None:
                log.info("Finished %s: %s.", match.id, _scores(match))
            self._has_news.set()
            return
        if match.id not in self._running:
            log.info("Playing %s: %s.", match.id, _scores(match))
            self._has_news.set()
        self._running[match.id] = match.version
        if you.legal_moves and turn not in self._thinking:
            self._thinking.add(turn)
            left = self._socket.seconds_left(match)
            seconds = _LONGEST_TURN_SECONDS if left is None else min(left, _LONGEST_TURN_SECONDS)
            self._turns.submit(self._move, match, time.monotonic() + seconds - _SENDING_SECONDS)

    def _move(self, match: types.Match, due: float) -> None:
        try:
            if self._running.get(match.id) == match.version:
                self._socket.move(match.id, self._thinkers.move_in(match, due))
        except Exception as error:
            self._failure = error
        finally:
            self._thinking.discard((match.id, match.version))


def _scores(match: types.Match) -> str:
    return ", ".join(f"{seat.username or seat.level} {seat.score}" for seat in match.seats)
