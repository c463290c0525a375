from typing import Any

from django.apps import apps
from django.core.management.commands import loaddata
from django.db import connection, transaction
from django.db.migrations import RunPython
from django.db.migrations.loader import MigrationLoader


class Command(loaddata.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        """An older release's dump arrives after the migrations that would have filled it in."""
        with transaction.atomic():
            super().handle(*args, **options)
            for (app, _), migration in sorted(MigrationLoader(connection).disk_migrations.items()):
                for operation in migration.operations:
                    if app in ("games", "players") and isinstance(operation, RunPython):
                        operation.code(apps, connection.schema_editor())  # type: ignore[arg-type]
