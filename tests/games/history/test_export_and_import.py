import json

import pytest

from games.history.services import logs
from games.lobby import limits
from games.models import Match
from harness.callers import PASSWORD, ok, refused
from harness.dumps import load_again
from harness.scenes import (
    deal_of,
    ids,
    imported,
    listed,
    of_seats,
    played,
    renamed,
    resigned_to_cpu,
    won_by,
)
from tests.games.database import nothing_changing
from tests.games.random_matches import play_random_match


def exported(caller, username, **filters):
    response = caller.get(f"players/{username}/records/", **filters)
    assert response.headers["Content-Type"] == "application/x-ndjson"
    return [json.loads(line) for line in response.text.splitlines()]


def as_imported(record, copy):
    untrusted = {"player_id": None, "bot": False, "rating": None}
    seats = [seat | untrusted for seat in record["seats"]]
    own = {"id": copy["id"], "created_at": copy["created_at"]}
    return record | own | {"pool": None, "seats": seats}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_export_import_export(anyone, ada, bo, cy, work, rng, seats):
    match = play_random_match(rng, [ada, bo, cy], work, seats)
    creator = next(one for one in (ada, bo, cy) if one.username == match["seats"][0]["username"])
    record, importer = creator.see(match, "record/"), anyone.guest()

    copy = imported(importer, record)

    assert importer.see(copy, "record/") == as_imported(record, copy)
    for field in ("username", "level", "score", "forfeit", "place"):
        assert of_seats(copy, field) == of_seats(match, field)


def test_an_import_is_private_and_tied_to_no_account(anyone, ada, bo, cy):
    match = played(ada, bo, target=10)
    stats = ada.read("players/Ada/stats/")

    copy = imported(cy, ada.see(match, "record/"))

    assert (copy["status"], copy["visibility"], copy["imported"]) == ("finished", "private", True)
    assert (copy["rated"], copy["unrated_reason"]) == (False, "imported")
    assert of_seats(copy, "player_id") == [None, None]
    for caller in (anyone, ada):
        refused(caller.get(f"matches/{copy['id']}/"), 404, "not_found")
    assert ada.read("players/Ada/stats/") == stats
    assert ids(exported(cy, "Ada")) == listed(cy, player="Ada") == [match["id"]]
    drawn = [e["tile"] for e in cy.see(copy, "events/")["results"] if e["type"] == "drew"]
    steps = [step for hand in cy.see(copy, "replay/")["hands"] for step in hand["steps"]]
    assert drawn == [tile for step in steps for tile in step["drawn"]] != []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_is_imported_as_people_save_it(ada, bo, encoding):
    record = ada.see(won_by(ada, bo), "record/")
    saved = json.dumps(record, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")

    copy = ok(ada.post("records/", content=saved.encode(encoding)), 201)

    assert ada.see(copy, "record/") == as_imported(record, copy)


@pytest.mark.parametrize("finished_at", [None, "0001-01-01T00:00:00Z", "9999-12-31T23:59:59.9999Z"])
def test_an_import_of_any_date_can_be_listed_and_paged(ada, finished_at):
    record = ada.see(resigned_to_cpu(ada), "record/") | {"finished_at": finished_at}
    copies = [imported(ada, renamed(record, name)) for name in range(2)]

    first = ada.read("matches/", status="finished", imported="true", limit=1)

    assert {*ids(first["results"] + ada.read(first["next"])["results"])} == {*ids(copies)}


def test_an_invalid_record_names_the_first_wrong_move(ada, bo):
    record = ada.see(played(ada, bo), "record/")
    for index in (2, 3):
        record["moves"][index]["seat"] ^= 1

    with nothing_changing():
        assert "moves.2," in refused(ada.post("records/", record), 422, "invalid_record")["detail"]


def test_an_export_spans_batches_and_takes_the_lists_filters(anyone, ada, bo, clock, monkeypatch):
    monkeypatch.setattr(logs, "EXPORT_BATCH", 2)
    ada.create()
    made = []
    for visibility in ("public", "private", "public", "public"):
        made.insert(0, won_by(ada, bo, visibility=visibility))
        clock.jump(days=1)
    solo = resigned_to_cpu(ada, visibility="unlisted")

    assert exported(ada, "ada") == [ada.see(match, "record/") for match in (solo, *made)]
    assert ids(exported(bo, "Ada")) == ids(made)
    assert ids(exported(anyone, "Ada")) == ids([*made[:2], made[3]])
    assert ids(exported(ada, "Ada", opponent="cpu-medium")) == [solo["id"]]
    assert ids(exported(ada, "Ada", pool="duel", until="2030-05-03")) == ids(made[1::2])
    assert exported(ada, "Ada", status="active") == []
    refused(ada.get("players/Ada/records/", pool="chess"), 400, "invalid")


def test_a_record_says_who_played_until_they_delete_their_account(anyone, ada):
    bot = anyone.sign_up(bot=True)
    match = won_by(ada, bot)

    record = anyone.see(match, "record/")

    assert (record["created_at"], record["pool"]) == (match["created_at"], "duel")
    assert [(seat["player_id"], seat["bot"], seat["rating"]) for seat in record["seats"]] == [
        (ada.player["id"], False, 1500),
        (bot.player["id"], True, 1500),
    ]
    ok(bot.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    assert bot.player["id"] not in anyone.get("records/").text


def test_a_record_with_no_time_is_exported_with_none(ada):
    copy = imported(ada, ada.see(resigned_to_cpu(ada), "record/") | {"finished_at": None})

    assert copy["finished_at"]
    assert ada.see(copy, "record/")["finished_at"] is None


def test_an_empty_body_and_a_whole_export_are_told_so(ada):
    for _ in range(2):
        resigned_to_cpu(ada)
    export = ada.get("players/Ada/records/").content

    assert "empty" in refused(ada.post("records/"), 422, "invalid_record")["detail"]
    problem = refused(ada.post("records/", content=export), 400, "malformed_json")
    assert "one record at a time" in problem["detail"]


def test_imports_are_exported_and_deleted_by_their_owner_alone(anyone, ada, bo):
    match = resigned_to_cpu(ada)
    copy = imported(ada, ada.see(match, "record/"))
    path = f"matches/{copy['id']}/"

    assert ids(exported(ada, "Ada", imported=True)) == [copy["id"]]
    assert ids(exported(ada, "Ada", imported=False)) == ids(exported(ada, "Ada")) == [match["id"]]
    for caller, name in ((anyone, "Ada"), (bo, "Ada"), (ada, "Bjørn")):
        assert exported(caller, name, imported=True) == []
    refused(bo.request("DELETE", path), 404, "not_found")
    for caller in (ada, bo):
        refused(caller.request("DELETE", f"matches/{match['id']}/"), 409, "not_an_import")
    ok(ada.request("DELETE", path), 204)
    refused(ada.get(path), 404, "not_found")


def test_a_record_that_comes_again_gives_the_earlier_import(ada, bo):
    record = ada.see(played(ada, bo, target=6), "record/")
    first = imported(ada, record)
    respelt = record | {"id": "other", "finished_at": None, "fairness": None}
    respelt["seats"] = [record["seats"][0], {"username": "Bjørn"}]
    respelt["moves"] = [
        move | {"tile": move["tile"][::-1]} if "tile" in move else move for move in record["moves"]
    ]

    with nothing_changing():
        for again in (record, respelt, ada.see(first, "record/")):
            assert ok(ada.post("records/", again), 200) == first

    imported(bo, record)
    imported(ada, renamed(record, "Kari"))
    ok(ada.request("DELETE", f"matches/{first['id']}/"), 204)
    imported(ada, record)


def test_a_move_is_the_same_whether_or_not_its_only_end_is_named(ada):
    seats, resignation = [{}, {}], {"seat": 0, "type": "forfeit", "reason": "resigned"}
    record = {"format": "bergen-record/1", "rules": {"tiles_each": 3}, "seats": seats}
    record |= {"deals": [deal_of("1-1 2-3 3-4", "1-2 5-5 5-6")], "scores": [2, 0], "places": [2, 1]}
    opening = [{"seat": 0, "tile": "1-1"}, {"seat": 1, "tile": "1-2", "end": "right"}]

    def ending_with(move):
        return record | {"moves": [*opening, {"seat": 0, "tile": "2-3", **move}, resignation]}

    first = imported(ada, ending_with({}))

    assert ok(ada.post("records/", ending_with({"end": "right"})), 200) == first


def test_other_moves_or_rules_on_the_same_deal_make_another_import(ada):
    record = ada.see(resigned_to_cpu(ada), "record/")
    *earlier, resignation = record["moves"]

    imported(ada, record)
    imported(ada, record | {"moves": [*earlier, resignation | {"reason": "timeout"}]})
    imported(ada, record | {"rules": record["rules"] | {"target": 16}})


def test_an_import_that_an_older_release_stored_is_known_too(ada, bo, clock):
    record = ada.see(played(ada, bo), "record/")
    copies = []
    for one in (renamed(record, "Kari"), record, record):
        copies.append(imported(ada, one))
        Match.objects.update(import_digest=None)
        Match.objects.filter(pk=copies[-1]["id"]).update(importer=bo.player["id"])
        clock.jump(seconds=1)
    Match.objects.filter(pk__in=ids(copies)).update(importer=ada.player["id"])
    load_again()

    assert [ok(ada.post("records/", record), 200)["id"] for _ in range(2)] == [copies[1]["id"]] * 2


@pytest.mark.parametrize("limit", ["MOST_IMPORTS", "MOST_IMPORTED_EVENTS"])
def test_an_account_holds_only_so_much(ada, bo, monkeypatch, limit):
    record = ada.see(played(ada, bo), "record/")
    first = imported(ada, record)
    monkeypatch.setattr(limits, limit, 2 if limit == "MOST_IMPORTS" else 2 * first["version"])
    imported(ada, renamed(record, 2))

    with nothing_changing():
        refused(ada.post("records/", renamed(record, 3)), 409, "too_many_imports")
        ok(ada.post("records/", record), 200)

    imported(bo, record)
    ok(ada.request("DELETE", f"matches/{first['id']}/"), 204)
    imported(ada, renamed(record, 3))
