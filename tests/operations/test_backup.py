"""The commands in docs/operations.md, run as they stand."""

import os
import re
import stat
import subprocess

from tests.support.callers import PASSWORD, Caller, ok, play_out
from tests.support.processes import BIN, ROOT, Service, clean_env, eventually
from tests.support.servers import POSTGRES_BIN

SHORT = {"preset": "short"}


def follow(heading, folder, env):
    section = (ROOT / "docs/operations.md").read_text().split(f"# {heading}\n")[1].split("\n#")[0]
    script = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))
    path = os.pathsep.join([str(BIN), str(POSTGRES_BIN), os.environ["PATH"]])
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
        paths = ["me/", "me/next-commitment/", f"{own}stats/"]
        paths += [f"{own}ratings/?pool={pool}" for pool in ("duel", "cpu")]
        seen += [own_view.read(path) for path in paths]
        # These two move on by the minute.
        seen += [one | {"last_used_at": None} for one in own_view.read("tokens/")["results"]]
        seen += [one | {"online": None} for one in own_view.read("me/blocks/")["results"]]
        # Its clock is given back the time for which the service was stopped.
        seen.append(own_view.see(running) | {"deadline": None})
    return seen


def test_history_survives_backup_restore_and_the_move_to_postgresql(tmp_path, postgres):
    with Service(tmp_path) as first:
        anyone = Caller.at(first.url)
        people, _, running = history = make_history(anyone)
        before = everything(anyone, *history)
        follow("Backing up and restoring SQLite", tmp_path, first.env)
    assert stat.S_IMODE((tmp_path / "bergen-backup.sqlite3").stat().st_mode) == 0o600

    with Service(tmp_path, BERGEN_DATA_DIR=str(tmp_path / "restored")) as restored:
        assert everything(Caller.at(restored.url), *history) == before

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


def test_a_backup_overwrites_nothing_and_needs_a_database(service, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("precious")
    assert "File exists" in service.run("backup", kept).stderr
    assert kept.read_text() == "precious"

    env = clean_env(BERGEN_DATA_DIR=str(tmp_path / "misspelt"))
    done = subprocess.run(
        [BIN / "bergen", "backup", tmp_path / "new"], env=env, capture_output=True
    )
    assert (done.returncode, b"no database" in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == [kept]
