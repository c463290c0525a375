"""The Celery app: `celery -A bergen_api worker`, and `celery -A bergen_api beat`."""

import os

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bergen_api.settings")

app = Celery("bergen")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(["games"])
app.set_default()


@signals.setup_logging.connect
def keep_django_logging(**_: object) -> None:
    """Having a receiver is what stops Celery from setting up logging of its own."""
