"""Passing things on in batches, from a thread of their own, so that whoever has one never waits."""

import os
import threading
import time
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from typing import TypeVar

Item = TypeVar("Item")


def gathering(
    name: str, seconds: float, pass_on: Callable[[list[Item]], object]
) -> Callable[[Item], None]:
    """A function that takes items. A lone one goes at once; those within `seconds` go together."""

    def work_through(items: SimpleQueue[Item]) -> None:
        while True:
            batch = [items.get()]
            batch += [items.get() for _ in range(items.qsize())]
            pass_on(batch)
            time.sleep(seconds)

    @cache
    def queue_of(process_id: int) -> SimpleQueue[Item]:
        """By process, since a forked worker inherits no thread."""
        items: SimpleQueue[Item] = SimpleQueue()
        threading.Thread(target=work_through, args=[items], name=name, daemon=True).start()
        return items

    return lambda item: queue_of(os.getpid()).put(item)
