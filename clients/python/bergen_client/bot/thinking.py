"""The owner's function, run in processes that can be stopped if it hangs."""

import logging
import os
import reprlib
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from pathlib import Path
from queue import LifoQueue
from typing import Any

from bergen_client.answers import as_json
from bergen_client.types import LegalMove, Match

log = logging.getLogger(__name__)

Json = dict[str, Any]


class NoMove(Exception):
    """The function gave no legal move. The message says why."""


class Thinker:
    """One process, started when it is first needed and again after it has been stopped."""

    def __init__(self, function_name: str) -> None:
        self._function_name = function_name
        self._stop: Callable[[], None] | None = None
        self._is_loaded = self.is_closed = False
        self._starting = threading.Lock()

    def load(self, seconds: float | None = None) -> None:
        with self._starting:
            if self._stop is None and not self.is_closed:
                context = get_context("spawn")
                self._pipe, far_end = context.Pipe()
                process = context.Process(target=_serve, args=(self._function_name, far_end))
                process.start()
                far_end.close()
                self._stop = process.kill
        if self.is_closed:
            raise NoMove("has been stopped")
        if not self._is_loaded:
            # It goes on loading, and may be ready for the next turn.
            if not self._pipe.poll(seconds):
                raise NoMove("is still being imported")
            if (failure := self._receive()) is not None:
                self.stop()
                raise NoMove(failure)
            self._is_loaded = True

    def choose(self, match: Match, seconds: float) -> int:
        """The index of the function's choice among the legal moves."""
        try:
            self._pipe.send(as_json(match))
        except OSError:
            self.stop()
            raise NoMove("lost its process") from None
        if not self._pipe.poll(seconds):
            self.stop()
            raise NoMove(f"was too slow, with no answer in {seconds:.1f} s")
        if isinstance(answer := self._receive(), int):
            return answer
        raise NoMove(answer)

    def stop(self) -> None:
        stop, self._stop, self._is_loaded = self._stop, None, False
        if stop:
            stop()

    def close(self) -> None:
        """For good. A process that started after this would keep the bot from exiting."""
        with self._starting:
            self.is_closed = True
            self.stop()

    def _receive(self) -> int | str | None:
        try:
            answer: int | str | None = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise NoMove("ended its process") from None
        return answer


class Thinkers:
    """Up to `most` processes. Another is started only when all that are running are busy."""

    def __init__(self, function_name: str, most: int, think_seconds: float) -> None:
        self._function_name, self._think_seconds = function_name, think_seconds
        self._all = [Thinker(function_name) for _ in range(most)]
        self._idle: LifoQueue[Thinker] = LifoQueue()
        for thinker in self._all:
            self._idle.put(thinker)

    def check(self) -> None:
        """Raises NoMove if the function cannot be imported."""
        self._all[-1].load()

    def move_in(self, match: Match, due: float) -> LegalMove:
        """The function's move, or else the one that scores most. `due` is a monotonic time."""
        assert match.you
        thinker = self._idle.get()
        try:
            thinker.load(max(due - time.monotonic(), 0))
            seconds = min(self._think_seconds, due - time.monotonic())
            if seconds <= 0:
                raise NoMove("had no time left on the clock")
            return match.you.legal_moves[thinker.choose(match, seconds)]
        except NoMove as why:
            if not thinker.is_closed:
                log.error("Playing a legal move in %s: %s %s", match.id, self._function_name, why)
            return max(match.you.legal_moves, key=lambda move: move.points)
        finally:
            self._idle.put(thinker)

    def close(self) -> None:
        for thinker in self._all:
            thinker.close()


def _serve(function_name: str, pipe: Connection) -> None:
    """In the child: sends None once it has the function, then an index or a failure per match."""
    # Ctrl-C reaches the whole group, and the bot goes on to finish its matches.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        function = _imported(function_name)
    except (Exception, SystemExit) as error:
        pipe.send(f"cannot be imported from {Path.cwd()}: {error!r}")
        return
    pipe.send(None)
    while True:
        try:
            match = pipe.recv()
        except EOFError:
            return
        pipe.send(_ask(function, match))


def _end_with_parent() -> None:
    parent = parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _imported(name: str) -> Callable[[Json], object]:
    module_name, _, function_name = name.partition(":")
    # A console script, unlike `python`, does not look in the current folder.
    sys.path.insert(0, str(Path.cwd()))
    module = import_module(module_name.removesuffix(".py").replace("/", "."))
    function: Callable[[Json], object] = getattr(module, function_name)
    if not callable(function):
        raise TypeError(f"{function_name} is not a function")
    return function


def _ask(function: Callable[[Json], object], match: Json) -> int | str:
    # Before the call, since the function may sort or empty the list.
    legal = [_identity(move) for move in match["you"]["legal_moves"]]
    try:
        answer = function(match)
    except (Exception, SystemExit):
        return f"raised an error:\n{traceback.format_exc().rstrip()}"
    if isinstance(answer, dict) and _identity(answer) in legal:
        return legal.index(_identity(answer))
    return f"made an illegal move: {reprlib.repr(answer)}"


def _identity(move: Json) -> tuple[object, ...]:
    return move.get("type"), move.get("tile"), move.get("end")
