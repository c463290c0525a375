import os
from importlib import import_module

from django.apps import AppConfig
from django.core.signals import request_started

from bergen_core.db import deadlines


class BergenConfig(AppConfig):
    name = "bergen_api"

    def ready(self) -> None:
        # Databases, backups and dumps hold password hashes and hidden tiles.
        os.umask(0o077)
        # Services queue tasks on Celery's default app, so every process must have made it.
        import_module("bergen_api.celery")
        request_started.connect(deadlines.enforce)
