"""The Celery app: `celery -A bergen_api worker`, and `celery -A bergen_api beat`."""

import os

from celery import Celery, beat, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bergen_api.settings")


class Scheduler(beat.Scheduler):
    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery's own wakes 10 ms before each task is due, and spins until then."""
        return n


def new_app() -> Celery:
    made = Celery("bergen", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks(["games", "players"])
    return made


app = new_app()
app.set_default()


@signals.setup_logging.connect
def keep_django_logging(**_: object) -> None:
    """Having a receiver is what stops Celery from setting up logging of its own."""
