"""Where a review's arithmetic is done: in this process, or in a child if moves are served here."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection

from games import cpu, engine
from games.cpu.child import live_until_closed

# One for a long review, and one for those that it lets through. Each starts when first needed.
_CHILDREN = 2
_PAUSE_SECONDS = 0.05
_SPAWN = multiprocessing.get_context("spawn")

Deals = Sequence[Sequence[engine.Tile]]


class _Children:
    def __init__(self, lifeline: Connection) -> None:
        self._lifeline = lifeline
        self._pool = self._new_pool()

    def review(
        self,
        start: engine.State,
        deals: Deals,
        actions: Sequence[engine.Action],
        copied: int,
        pause: Callable[[], None],
    ) -> cpu.Review:
        try:
            judging = self._pool.submit(cpu.review, start, deals, actions, copied)
            while not wait([judging], _PAUSE_SECONDS).done:
                pause()
            return judging.result()
        except BrokenProcessPool:
            # One was killed. The queue tries this review again.
            self._pool = self._new_pool()
            raise

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(_CHILDREN, _SPAWN, live_until_closed, (self._lifeline,))


_children: _Children | None = None


@contextmanager
def in_child_processes() -> Iterator[None]:
    """They end with this block, or with this process however it dies."""
    global _children
    lifeline, our_end = _SPAWN.Pipe(duplex=False)
    _children = _Children(lifeline)
    with our_end:
        yield


def judge(
    start: engine.State,
    deals: Deals,
    actions: Sequence[engine.Action],
    copied: int,
    pause: Callable[[], None],
) -> cpu.Review:
    """Calls `pause` many times a second until it is done."""
    return (_children.review if _children else cpu.review)(start, deals, actions, copied, pause)
