"""The commands in docs/operations.md, run as they stand."""

import os
import re
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from harness.callers import PASSWORD, Caller, ok, play_out
from harness.processes import ROOT, SERVICE_BIN, Service, clean_env, eventually
from harness.scenes import OPEN, commitment_of, ids, won_by
from harness.servers import POSTGRES_BIN, Postgres
from tests.full.needs import need

SHORT = {"preset": "short"}


def follow(heading, folder, env):
    section = (ROOT / "docs/operations.md").read_text().split(f"# {heading}\n")[1].split("\n#")[0]
    script = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))
    path = os.pathsep.join([str(SERVICE_BIN), str(POSTGRES_BIN), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=env | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "all agree with their logs" in done.stdout


def make_history(anyone):
    """Two players, their finished matches, and one that is still being played."""
    ada, bo, gone = anyone.sign_up("Ada"), anyone.sign_up("Bjørn"), anyone.sign_up()
    duel = play_out(ada.invite(bo, rules=SHORT), [ada, bo])
    alone = play_out(ada.create(rules=SHORT), [ada, None])
    imported = ok(ada.post("records/", ada.see(duel, "record/")), 201)
    forfeited = ada.invite(gone)
    ok(gone.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    ok(bo.request("PUT", f"me/blocks/{anyone.guest().username}/"), 204)
    for match in (duel, alone, forfeited):
        eventually(lambda match=match: ada.see(match)["seats"][0]["rating_change"] is not None)
        eventually(lambda match=match: ada.see(match)["seats"][0]["earned"] is not None, 60)
    return [ada, bo], [duel, alone, imported, forfeited], ada.invite(bo, rules=SHORT)


def everything(anyone, people, finished, running):
    ada = people[0].through(anyone)
    seen = [ada.see(match, part) for match in finished for part in ("replay/", "events/")]
    for person in people:
        own_view, own = person.through(anyone), f"players/{person.username}/"
        paths = ["me/", f"{own}stats/"]
        paths += [f"{own}ratings/?pool={pool}" for pool in ("duel", "cpu")]
        seen += [own_view.read(path) for path in paths]
        # These two move on by the minute.
        seen += [one | {"last_used_at": None} for one in own_view.read("tokens/")["results"]]
        seen += [one | {"online": None} for one in own_view.read("me/blocks/")["results"]]
        # Its clock is given back the time for which the service was stopped.
        seen.append(own_view.see(running) | {"deadline": None})
    return seen


def test_a_stopped_service_is_moved_and_loses_nothing(tmp_path, postgres):
    with Service(tmp_path) as first:
        anyone = Caller.at(first.url)
        people, _, running = history = make_history(anyone)
        before = everything(anyone, *history)
        first.stop()
    follow("Backing up and restoring SQLite", tmp_path, first.env)
    assert stat.S_IMODE((tmp_path / "bergen-backup.sqlite3").stat().st_mode) == 0o600

    with Service(tmp_path, BERGEN_DATA_DIR=str(tmp_path / "restored")) as restored:
        assert everything(Caller.at(restored.url), *history) == before
        restored.stop()

    moved, copied = postgres.new_database(), postgres.new_database()
    follow("Moving from SQLite to PostgreSQL", tmp_path, restored.env | {"NEW_DATABASE_URL": moved})
    urls = {"DATABASE_URL": moved, "NEW_DATABASE_URL": copied}
    follow("Backing up and restoring PostgreSQL", tmp_path, restored.env | urls)

    with Service(tmp_path, DATABASE_URL=copied) as last:
        anyone = Caller.at(last.url)
        assert everything(anyone, *history) == before
        ada, bo = [person.through(anyone) for person in people]
        ok(anyone.post("tokens/", {"username": "bjørn", "password": PASSWORD}), 201)
        play_out(running, [ada, bo])
        eventually(lambda: bo.read("me/")["ratings"]["duel"]["matches"] == 2)
        assert ada.create()["status"] == "active"


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_a_restore_uses_no_seed_that_the_lost_history_showed(database, tmp_path, request):
    original, restored = {}, {"BERGEN_DATA_DIR": str(tmp_path / "restored")}
    if database == "PostgreSQL":
        postgres = request.getfixturevalue("postgres")
        restored = {"DATABASE_URL": postgres.new_database()}
        original = {"DATABASE_URL": postgres.migrated_database()}
        original["NEW_DATABASE_URL"] = restored["DATABASE_URL"]
    with Service(tmp_path, **original) as first:
        anyone = Caller.at(first.url)
        ada, bo = anyone.sign_up(), anyone.sign_up()
        running, waiting = ada.invite(bo), ada.create(opponents=[OPEN])
        ada.read("me/next-commitment/")
        follow(f"Backing up and restoring {database}", tmp_path, first.env)
        bo.do(waiting, "join")
        lost = [bo.do(running, "resign"), bo.do(waiting, "resign"), won_by(ada, bo)]
        cursor = anyone.read("records/")["cursor"]
    shown = {match["fairness"]["commitment"] for match in lost}

    with Service(tmp_path, **restored) as second:
        anyone = Caller.at(second.url)
        ada, bo = ada.through(anyone), bo.through(anyone)
        again = ada.see(running)
        assert (again["rated"], again["unrated_reason"]) == (False, "restored")
        assert commitment_of(ada, running) == running["fairness"]["commitment"]
        assert bo.do(waiting, "join")["rated"]
        later = [bo.do(running, "resign"), bo.do(waiting, "resign"), won_by(ada, bo)]
        assert not shown & {commitment_of(ada, match) for match in later[1:]}
        assert ids(anyone.read("records/", after=cursor)["results"]) == ids(later)
        eventually(lambda: (bo.read("me/")["ratings"]["duel"] or {}).get("matches") == 2)
        second.output_of("check-history")


def test_a_crash_is_no_restore_but_a_backup_put_over_the_database_is(tmp_path):
    backup = tmp_path / "backup"
    with Service(tmp_path) as service:
        ada = Caller.at(service.url).sign_up()
        running, promised = ada.create(), ada.read("me/next-commitment/")
        service.kill()
        service.start()
        assert (ada.see(running)["rated"], ada.read("me/next-commitment/")) == (True, promised)

        service.output_of("backup", backup)
        service.stop()
        for journal in (tmp_path / "data").glob("bergen.sqlite3-*"):
            journal.unlink()
        (tmp_path / "data" / "bergen.sqlite3").write_bytes(backup.read_bytes())
        service.start()
        assert ada.see(running)["unrated_reason"] == "restored"
        assert ada.read("me/next-commitment/") != promised


def test_a_failover_is_a_restore_at_once(tmp_path):
    need(POSTGRES_BIN, "PostgreSQL's server programs (initdb) are not installed")
    with Postgres(fsync="off") as primary:
        url = primary.new_database()
        with Service(tmp_path, DATABASE_URL=url) as first:
            ada = Caller.at(first.url).sign_up()
            running = ada.create()
            standby = Postgres(standby_of=primary, fsync="off")
    with standby:
        with psycopg.connect(standby.url(), autocommit=True) as connection:
            connection.execute("SELECT pg_promote()")
        with Service(tmp_path, DATABASE_URL=standby.url(url.rpartition("/")[2])) as second:
            assert ada.through(Caller.at(second.url)).see(running)["unrated_reason"] == "restored"


def test_nobody_else_can_read_what_the_service_writes(tmp_path):
    data, service = tmp_path / "data", Service(tmp_path)
    data.mkdir()
    for name in ("bergen.sqlite3", "old.jsonl", "redirected.jsonl"):
        (data / name).touch()
        (data / name).chmod(0o644)
    service.options["umask"] = 0o022
    commands = [
        "bergen dumpdata players --output new.jsonl",
        "bergen dumpdata players --output old.jsonl",
        "bergen dumpdata players > redirected.jsonl",
    ]
    with service:
        Caller.at(service.url).guest()
        env = service.env | {"PATH": f"{SERVICE_BIN}{os.pathsep}{os.defpath}"}
        subprocess.run(
            " && ".join(commands), shell=True, cwd=data, env=env, umask=0o022, check=True
        )
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in data.iterdir()}
    assert "bergen.sqlite3-wal" in modes
    assert set(modes.values()) == {0o600}, modes


def test_a_backup_replaces_only_a_backup_and_rotates_only_its_own(service, tmp_path):
    live = Path(service.env["BERGEN_DATA_DIR"]) / "bergen.sqlite3"
    assert "in use" in service.run("backup", live).stderr
    nightly = tmp_path / "nightly.sqlite3"
    service.output_of("backup", nightly)
    name = Caller.at(service.url).sign_up().username.encode()
    service.output_of("backup", nightly)
    assert name in nightly.read_bytes()

    older = [tmp_path / f"bergen-2020010{day}T033000Z.sqlite3" for day in (1, 2)]
    for file in older:
        file.touch()
    service.output_of("backup", tmp_path, "--keep", "2")
    (newest,) = set(tmp_path.iterdir()) - {nightly, older[1]}
    assert name in newest.read_bytes()
    assert older[1].exists()


def test_a_damaged_database_replaces_no_backup(tmp_path):
    service, backup = Service(tmp_path), tmp_path / "backups" / "nightly"
    with service:
        Caller.at(service.url).sign_up()
        service.stop()
    backup.parent.mkdir()
    service.output_of("backup", backup)
    good = backup.read_bytes()
    with closing(sqlite3.connect(tmp_path / "data" / "bergen.sqlite3")) as database, database:
        database.execute("PRAGMA ignore_check_constraints = on")
        database.execute("UPDATE players_player SET folded_name = NULL")

    assert service.run("backup", backup).returncode == 1
    assert [file.read_bytes() for file in backup.parent.iterdir()] == [good]


def test_a_backup_leaves_other_files_alone_and_needs_a_database(service, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("precious")
    assert "not an earlier backup" in service.run("backup", kept).stderr
    assert kept.read_text() == "precious"

    env = clean_env(BERGEN_DATA_DIR=str(tmp_path / "misspelt"))
    done = subprocess.run(
        [SERVICE_BIN / "bergen", "backup", tmp_path / "new"], env=env, capture_output=True
    )
    assert (done.returncode, b"no database" in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == [kept]
