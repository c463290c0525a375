"""What can get stuck, or pile up, in the database."""

import json
import signal
import time

import psycopg

from benchmarks.floods.callers import SECONDS, Flood, repeated
from benchmarks.floods.long_matches import database_of
from harness.callers import Caller
from harness.processes import Service, eventually
from harness.raw import begin

_TIMEOUTS = 2000
_MATCHES_A_PLAYER = 200


def held_row(service: Service) -> Flood:
    people = [Caller.at(service.url).guest() for _ in range(2)]
    match = people[0].invite(people[1])
    mover = people[match["turn"]]
    body = json.dumps(mover.see(match)["you"]["legal_moves"][0]).encode()
    request = (
        service,
        f"POST /api/v1/matches/{match['id']}/moves/",
        f"Content-Length: {len(body)}",
    )

    def flood() -> str:
        with psycopg.connect(service.env["DATABASE_URL"]) as session:
            due = "UPDATE games_match SET deadline = now() WHERE id = %s"
            session.execute(due, [match["id"]])
            session.commit()
            session.execute("SELECT FROM games_match WHERE id = %s FOR UPDATE", [match["id"]])
            return repeated(
                lambda: [begin(*request, token=mover.token, body=body) for _ in range(4)]
            )

    return flood


def frozen_sweep(service: Service) -> Flood:
    """Ready once a second `bergen serve` has been frozen while it held the sweep's lock."""
    url, folder = service.env["DATABASE_URL"], service.log_path.parent
    # With no Redis, its own beat feeds its own worker, and so it sweeps every second.
    second = Service(folder, DATABASE_URL=f"{url}?application_name=second").start()
    holds_the_lock = (
        "SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid) "
        "WHERE locktype = 'advisory' AND application_name = 'second'"
    )

    def freeze_it_mid_sweep(session: psycopg.Connection) -> None:
        ends = time.monotonic() + 60
        while time.monotonic() < ends:
            if session.execute(holds_the_lock).fetchone():
                second.send(signal.SIGSTOP)
                if session.execute(holds_the_lock).fetchone():
                    return
                second.send(signal.SIGCONT)
        raise TimeoutError("the second process was never caught in a sweep")

    def flood() -> str:
        try:
            with psycopg.connect(url, autocommit=True) as session:
                freeze_it_mid_sweep(session)
            time.sleep(SECONDS + 2)
        finally:
            second.kill()
        return ""

    return flood


def timeouts_at_once(service: Service) -> Flood:
    """For the embedded service."""
    for _ in range(_TIMEOUTS // _MATCHES_A_PLAYER):
        player = Caller.at(service.url).guest()
        for _ in range(_MATCHES_A_PLAYER):
            player.create(turn_seconds=3600)
    running = "FROM games_match WHERE turn_seconds = 3600 AND status = 'active'"

    def flood() -> str:
        with database_of(service) as database:
            eventually(lambda: not database.execute(f"SELECT 1 {running} AND turn = 1").fetchall())
            database.execute(
                f"UPDATE games_match SET deadline = '2020-01-01' WHERE id IN (SELECT id {running})"
            )
            time.sleep(SECONDS)
            [(left,)] = database.execute(f"SELECT count(*) {running}")
        return f"{_TIMEOUTS - left:,} ended meanwhile"

    return flood
