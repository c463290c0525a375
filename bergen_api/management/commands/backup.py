import os
import re
import shutil
import sqlite3
import tempfile
import time
from argparse import ArgumentParser
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error as DatabaseError
from django.db import connection

from bergen_core.db.places import mark_as_copy
from bergen_core.times import now
from games.play.services.heartbeat import record_heartbeat

_DATED = re.compile(r"bergen-\d{8}T\d{6}Z\.sqlite3")
_DRAFTS = ".bergen-backup-"
_LONGEST_BACKUP_SECONDS = 12 * 3600
_SQLITE_HEADER = b"SQLite format 3\0"


class Command(BaseCommand):
    help = "Copy the embedded database, and check the copy. Safe while the service runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "path",
            help="a file, which replaces an earlier backup; or a folder, for one with a dated name",
        )
        parser.add_argument(
            "--keep", type=int, metavar="N", help="in a folder, remove all but the newest N"
        )

    def handle(self, *args: Any, keep: int | None, **options: Any) -> None:
        path = Path(options["path"])
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite. Back PostgreSQL up with pg_dump.")
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database at {source}. Check BERGEN_DATA_DIR.")
        if keep is not None and keep < 1:
            raise CommandError("--keep takes a number from 1 up.")
        if (keep or str(options["path"]).endswith("/")) and not path.is_dir():
            raise CommandError(f"There is no folder {path}. Make it first.")
        began = now()
        file = path / f"bergen-{began:%Y%m%dT%H%M%SZ}.sqlite3" if path.is_dir() else path.resolve()
        try:
            _require_replaceable(file, source)
            _copy_to(file)
            if keep:
                _remove_older(file, keep)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except (DatabaseError, sqlite3.Error) as error:
            raise CommandError(f"The backup failed: {error}.") from None
        # The copy is good even if the original takes no writes, as on a full disk.
        with suppress(DatabaseError):
            record_heartbeat("backup", began)
        self.stdout.write(f"Copied {source} to {file}, and checked the copy.")


def _require_replaceable(file: Path, source: Path) -> None:
    if not file.exists():
        return
    if file.samefile(source) or Path(f"{file}-wal").exists():
        raise CommandError(f"{file} is a database in use. Name another file.")
    with file.open("rb") as earlier:
        if earlier.read(len(_SQLITE_HEADER)) not in (b"", _SQLITE_HEADER):
            raise CommandError(f"{file} is not an earlier backup, so it is left alone.")


def _copy_to(file: Path) -> None:
    """An earlier backup gives way only to one that is whole, and on the disk."""
    with tempfile.TemporaryDirectory(prefix=_DRAFTS, dir=file.parent) as folder:
        draft = Path(folder).absolute() / file.name
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(draft)])
        mark_as_copy(draft)
        with closing(sqlite3.connect(draft)) as copy:
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise CommandError(f"The copy is damaged, and earlier backups are kept: {verdict}.")
        _sync(draft)
        draft.replace(file)
    _sync(file.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _remove_older(newest: Path, keep: int) -> None:
    others = [
        one for one in newest.parent.iterdir() if _DATED.fullmatch(one.name) and one != newest
    ]
    for old in sorted(others, reverse=True)[keep - 1 :]:
        old.unlink()
    # Left by a backup that was killed.
    for drafts in newest.parent.glob(f"{_DRAFTS}*"):
        if time.time() - drafts.stat().st_mtime > _LONGEST_BACKUP_SECONDS:
            shutil.rmtree(drafts)
