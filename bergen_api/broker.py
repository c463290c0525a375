"""The embedded service's broker: kombu's in-memory one, with no polling."""

from collections.abc import Callable

from kombu.transport import memory

# A worker that waits this long without a message looks up, to see whether it should stop.
_PATIENCE_SECONDS = 0.25


class Channel(memory.Channel):
    def _get_and_deliver(self, queue: str, callback: Callable[[object, str], None]) -> None:
        """It may wait, since each embedded worker has one queue."""
        callback(self._queue_for(queue).get(timeout=_PATIENCE_SECONDS), queue)


class Transport(memory.Transport):
    Channel = Channel
