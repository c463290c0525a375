"""Moves that arrive while others are being saved wait for each other, and share a commit."""

import asyncio
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from django.db import InterfaceError, OperationalError

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from bergen_core.realtime.dispatcher import Dispatcher
from games.play.selectors.tables import Table
from games.play.services import turns
from games.play.services.changes import apply_to_recent

# So that no batch keeps the interpreter from the sockets for long.
_MOST_AT_ONCE = 32


class _Waiting(NamedTuple):
    move: turns.Submitted
    counted: list[rates.Counted]
    saved: "asyncio.Future[Table | None]"


class MoveBatches:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._waiting: list[_Waiting] = []
        self._saving: asyncio.Task[None] | None = None

    async def make(
        self, move: turns.Submitted, counted: list[rates.Counted], caller: Hashable
    ) -> Table:
        """The table once the move is committed. One that a batch cannot save goes on alone."""
        waiting = _Waiting(move, counted, asyncio.get_running_loop().create_future())
        self._waiting.append(waiting)
        if self._saving is None:
            self._saving = asyncio.create_task(self._save_all())
        if table := await waiting.saved:
            return table
        return await self._dispatcher.run_for(caller, partial(_make_alone, move, counted))

    async def _save_all(self) -> None:
        while batch := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[:_MOST_AT_ONCE]
            try:
                outcomes = await self._dispatcher.run_for("sockets", partial(_make_together, batch))
            except (Problem, OperationalError, InterfaceError) as error:
                # Those that came meanwhile would only wait as long again, for the same answer.
                batch, self._waiting = batch + self._waiting, []
                outcomes = [error] * len(batch)
            except Exception:
                # Each goes on alone, so that only the one at fault fails.
                outcomes = [None] * len(batch)
            for waiting, outcome in zip(batch, outcomes, strict=True):
                if waiting.saved.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    waiting.saved.set_exception(outcome)
                else:
                    waiting.saved.set_result(outcome)
        self._saving = None


def _make_together(batch: list[_Waiting]) -> list[Table | Exception | None]:
    outcomes: dict[int, Table | Exception | None] = {}
    for number, waiting in enumerate(batch):
        try:
            rates.spend(waiting.counted)
        except Problem as refusal:
            outcomes[number] = refusal
    allowed = {number: one for number, one in enumerate(batch) if number not in outcomes}
    tables = apply_to_recent([(one.move.match_id, one.move.make) for one in allowed.values()])
    for (number, waiting), table in zip(allowed.items(), tables, strict=True):
        outcomes[number] = table
        if table:
            rates.refund(waiting.counted, turns.REQUESTS_EARNED_BY_A_MOVE)
    return [outcomes[number] for number in range(len(batch))]


def _make_alone(move: turns.Submitted, counted: list[rates.Counted]) -> Table:
    table = turns.move(move).table
    rates.refund(counted, turns.REQUESTS_EARNED_BY_A_MOVE)
    return table
