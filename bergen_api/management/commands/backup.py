from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error as DatabaseError
from django.db import connection

from bergen_core.db.places import mark_as_copy


class Command(BaseCommand):
    help = "Copy the embedded database to a new file. Safe while the service runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite. Back PostgreSQL up with pg_dump.")
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database at {source}. Check BERGEN_DATA_DIR.")
        try:
            file.touch(exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot create {file}: {error.strerror}.") from None
        try:
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file.absolute())])
        except DatabaseError as error:
            file.unlink()
            raise CommandError(f"The backup failed: {error}.") from None
        mark_as_copy(file)
        self.stdout.write(f"Copied {source} to {file}.")
