"""A throw-away PgBouncer in transaction mode, as managed databases offer it."""

import os
import shutil

import psycopg

from harness.processes import Process, free_port

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


class PgBouncer(Process):
    def __init__(self, postgres):
        self.port = free_port()
        config = postgres.folder / f"pgbouncer-{self.port}.ini"
        config.write_text(
            "[databases]\n"
            f"* = host=127.0.0.1 port={postgres.port} user=bergen\n"
            "[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\n"
            # So that a client's next transaction is in another session.
            "server_round_robin = 1\n"
        )
        config.chmod(0o644)
        # It refuses to run as root.
        options = {"user": "nobody"} if os.geteuid() == 0 else {}
        super().__init__([PGBOUNCER, config], config.with_suffix(".log"), **options)

    def in_front_of(self, database_url):
        return f"postgres://bergen@127.0.0.1:{self.port}/{database_url.rpartition('/')[2]}"

    def is_ready(self):
        try:
            psycopg.connect(self.in_front_of("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
