"""The embedded service, when its disk fills and when a backlog falls due at once."""

import resource
import sqlite3
from contextlib import closing

import psutil
import pytest

from harness.callers import Caller, refused
from harness.processes import Service, eventually
from harness.scenes import move, practice

BACKLOG = 300


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("embedded")) as running:
        yield running


def test_it_is_not_ready_while_the_disk_is_full(embedded):
    visitor, readyz = Caller.at(embedded.url), f"{embedded.url}/readyz"
    ada = visitor.guest()
    match = practice(ada, visitor.guest())
    process = psutil.Process(embedded.popen.pid)
    room = process.rlimit(resource.RLIMIT_FSIZE)

    process.rlimit(resource.RLIMIT_FSIZE, (0, room[1]))
    refused(ada.send(match, "moves", {"tile": "1-1"}), 503, "unavailable")
    eventually(lambda: visitor.get(readyz).status_code == 503)
    process.rlimit(resource.RLIMIT_FSIZE, room)

    eventually(lambda: visitor.get(readyz).json()["status"] == "ok")
    assert move(ada, match, "1-1")["turn"] == 1


def test_a_cpu_replies_in_the_middle_of_a_backlog_of_timeouts(embedded):
    ada = Caller.at(embedded.url).guest()
    for _ in range(BACKLOG):
        ada.create(opponents=[{"kind": "open"}])
    against_cpu = practice(ada)

    path = f"{embedded.env['BERGEN_DATA_DIR']}/bergen.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None, timeout=30)) as database:

        def backlog():
            waiting = "SELECT count(*) FROM games_match WHERE status = 'waiting'"
            return database.execute(waiting).fetchone()[0]

        database.execute("UPDATE games_match SET deadline = '2020-01-01' WHERE status = 'waiting'")
        eventually(lambda: backlog() < BACKLOG)
        moved = move(ada, against_cpu, "1-1")
        assert ada.see(moved, after=moved["version"], wait=30)["version"] > moved["version"]
        assert backlog() > 0
        eventually(lambda: backlog() == 0)
