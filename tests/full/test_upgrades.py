"""What a release stored opens whole. Only the `bergen` command and HTTP are used."""

import json
import subprocess

import pytest

from harness.callers import PASSWORD, Caller, ok
from harness.processes import Service, eventually
from harness.servers import POSTGRES_BIN
from tests.releases.answers import callers_at, changed_answers, differences
from tests.releases.carrying_on import finish_matches, play_a_rated_tournament, wait_until_ready
from tests.releases.corrections import unexplained
from tests.releases.frozen import RELEASES

DATABASES = ("sqlite_backup", "postgres_dump")


@pytest.fixture(params=RELEASES, ids=lambda release: release.version)
def release(request):
    return request.param


@pytest.fixture
def sqlite_backup(release, tmp_path):
    (tmp_path / "data").mkdir(mode=0o700)
    (tmp_path / "data" / "bergen.sqlite3").write_bytes(release.read("bergen.sqlite3"))
    return {}


@pytest.fixture
def postgres_dump(release, postgres):
    url = postgres.new_database()
    restore = [POSTGRES_BIN / "pg_restore", "--no-owner", "--single-transaction", "--dbname", url]
    subprocess.run(restore, input=release.read("postgres.dump"), check=True)
    return {"DATABASE_URL": url}


@pytest.fixture
def dumpdata_file(release, postgres, tmp_path):
    settings = {"DATABASE_URL": postgres.migrated_database()}
    (tmp_path / "bergen.jsonl").write_bytes(release.read("dumpdata.jsonl"))
    Service(tmp_path, **settings).output_of("loaddata", tmp_path / "bergen.jsonl")
    return settings


def assert_unchanged(changes):
    changes = unexplained(changes)
    assert not changes, "\n".join([f"{len(changes)} differences, first:", *changes[:60]])


def are_all_reviewed(caller):
    matches = caller.read("matches/", player="me", status="finished", limit=100)["results"]
    return all(seat["earned"] is not None for match in matches for seat in match["seats"])


def what_an_import_takes(record):
    """Not what nothing can check: see docs/shuffles.md."""

    def without(names, fields):
        return {name: value for name, value in fields.items() if name not in names}

    seats = [without({"player_id", "bot", "rating"}, seat) for seat in record["seats"]]
    return without({"id", "created_at", "pool"}, record) | {"seats": seats}


@pytest.mark.parametrize("form", [*DATABASES, "dumpdata_file"])
def test_its_data_gives_the_same_answers_and_play_goes_on(release, form, request, tmp_path):
    kept, restored = release.read_json("answers.json"), request.getfixturevalue(form)
    # With no worker, no clock runs and nothing is cleared away, however old the data is.
    with Service(tmp_path, "--no-worker", **restored) as resting:
        assert_unchanged(changed_answers(callers_at(resting, kept["tokens"]), kept["questions"]))
    assert '"level":"error"' not in resting.log

    # Each form holds the same history, so the releases take turns with the two databases.
    if form == DATABASES[RELEASES.index(release) % len(DATABASES)]:
        assert_play_goes_on(kept, tmp_path, restored)


def assert_play_goes_on(kept, folder, settings):
    with Service(folder, **settings) as working:
        callers = callers_at(working, kept["tokens"])
        finish_matches(callers, kept["unfinished"])
        for asked in kept["questions"]:
            if asked["answer"]["status"] == 202:
                wait_until_ready(callers[asked["caller"]], asked["path"])
        eventually(lambda: are_all_reviewed(callers["Ada"]), 120, pause=0.5)
        assert callers["Ada"].read("players/Ada/stats/")["skill"]["matches"]
        working.output_of("check-history")
        working.output_of("rebuild")
        lasting = [question for question in kept["questions"] if question["lasts"]]
        assert_unchanged(changed_answers(callers, lasting))
        play_a_rated_tournament(callers["Ada"], callers["Cyrus"])

        for username in kept["usernames"]:
            login = {"username": username, "password": PASSWORD}
            token = ok(callers["nobody"].post("tokens/", login), 201)["token"]
            assert Caller(callers["nobody"].http, token).read("me/")["username"] == username
    assert '"level":"error"' not in working.log


def test_its_records_are_verified_and_imported_whole(release, service, tmp_path):
    export = tmp_path / "records.ndjson"
    export.write_bytes(release.read("records.ndjson"))
    records = [json.loads(line) for line in export.read_bytes().splitlines()]
    assert f"{len(records)} of {len(records)} records hold" in service.output_of("verify", export)

    importer = Caller.at(service.url).guest()
    for record in records:
        again = importer.see(ok(importer.post("records/", record), 201), "record/")
        assert_unchanged(differences(what_an_import_takes(record), again))
