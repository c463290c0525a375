"""Beat's scheduler. The settings name it, so that only a process which runs beat imports it."""

from celery import beat


class Scheduler(beat.Scheduler):
    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery's own wakes 10 ms before each task is due, and spins until then."""
        return n
