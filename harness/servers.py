"""Throw-away PostgreSQL and Redis servers, from whichever binaries are installed.

`python -m harness.servers COMMAND...` runs a command with TEST_DATABASE_URL set to one.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from functools import cached_property
from pathlib import Path

import psycopg
import redis

from harness.processes import Process, Service, free_port

REDIS_SERVER = shutil.which("redis-server")


def _postgres_bin():
    # Debian keeps the server's programs off the PATH.
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(path).resolve().parent for path in found if path), None)


POSTGRES_BIN = _postgres_bin()


class Postgres(Process):
    """Durable like a real one, unless `settings` say otherwise.

    With `kept_in`, its data stays in that folder, and is served again by the next one.
    """

    def __init__(self, standby_of=None, kept_in=None, **settings):
        self.folder = Path(kept_in or tempfile.mkdtemp(prefix="bergen-postgres-")).absolute()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.is_kept = bool(kept_in)
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        options = {"cwd": self.folder, **({"user": "nobody"} if os.geteuid() == 0 else {})}
        if "user" in options:
            shutil.chown(self.folder, "nobody")
        data = self.folder / "data"
        make = [POSTGRES_BIN / "initdb", "-U", "bergen", "-A", "trust", "-E", "UTF8", "--locale=C"]
        if standby_of:
            make = [POSTGRES_BIN / "pg_basebackup", "-R", "-c", "fast", "-d", standby_of.url()]
        if not data.exists():
            make += ["-D", data, "--no-sync"]
            subprocess.run(make, check=True, capture_output=True, **options)
        settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}
        command = [POSTGRES_BIN / "postgres", "-D", data, "-p", self.port]
        command += [f"--{name}={value}" for name, value in settings.items()]
        super().__init__(command, self.folder / "log", **options)

    def __exit__(self, *_):
        if self.popen.poll() is None:
            # Unlike `kill -9`, this gives the shared memory back.
            self.send(signal.SIGINT if self.is_kept else signal.SIGQUIT)
            self.popen.wait(30)
        if not self.is_kept:
            shutil.rmtree(self.folder, ignore_errors=True)

    def url(self, database="postgres"):
        return f"postgres://bergen@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template="template1"):
        """The URL of an empty one."""
        name = f"bergen_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def migrated_database(self):
        """The URL of a new one that has Bergen's tables. Migrating is half of a first start."""
        return self.new_database(self._migrated_once)

    @cached_property
    def _migrated_once(self):
        url = self.new_database()
        Service(self.folder, DATABASE_URL=url).output_of("migrate")
        return url.rpartition("/")[2]


class Redis(Process):
    """Keeps nothing on disk, so a restart loses every queued task."""

    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [REDIS_SERVER, "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, Path(folder) / f"redis-{port}.log", cwd=folder)

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


if __name__ == "__main__":
    with Postgres(fsync="off") as postgres:
        status = subprocess.call(
            sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": postgres.url()}
        )
    sys.exit(status)
