"""The Celery app: `celery -A bergen_api worker`, and `celery -A bergen_api beat`."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bergen_api.settings")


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


@signals.worker_init.connect
def keep_workers_apart(sender: Any, **_: object) -> None:
    """They have nothing to tell each other, and the Redis user may have no right to a channel."""
    sender.options.update(without_mingle=True, without_gossip=True, without_heartbeat=True)
