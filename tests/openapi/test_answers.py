"""Real answers fit the schema. The `contract` fixture checks each one as it arrives."""

import random

import httpx
import jsonschema_rs
import pytest

from harness.callers import PASSWORD, ok, play_out, refused
from harness.clubs import Society
from harness.oauth import Flow, register
from harness.scenes import won_by

OPEN, EASY = {"kind": "open"}, {"kind": "cpu", "level": "easy"}


def test_every_answer_of_every_operation(contract, anyone, ada, bo, work, mailbox, django_app):
    visit_service(anyone)
    visit_accounts(anyone, ada, bo)
    visit_subscriptions(ada)
    visit_signing_in(anyone, mailbox, django_app)
    visit_players(anyone, ada, bo)
    visit_lobby(ada, bo)
    visit_match(anyone, ada, work)
    visit_standings(anyone, ada, work)
    visit_tournaments(anyone, ada, bo)
    visit_clubs(anyone, ada, bo)
    promised = {
        (operation["operationId"], int(status))
        for _, _, operation in contract.operations
        for status in operation["responses"]
        if int(status) < 400
    }
    assert promised - contract.answered == set()


def visit_service(anyone):
    for path in ("", "rules/", "schema/", "../../healthz/", "../../readyz/"):
        anyone.read(path)


def visit_accounts(anyone, ada, bo):
    for name in (None, "phone"):
        token = ok(
            anyone.post("tokens/", {"username": "ada", "password": PASSWORD, "name": name}), 201
        )
    assert ada.read("tokens/", limit=2)["next"]
    ok(ada.request("DELETE", f"tokens/{token['id']}/"), 204)
    ok(ada.request("PUT", f"me/blocks/{bo.username}/"), 204)
    assert ada.read("me/blocks/")["results"]
    ok(ada.request("DELETE", f"me/blocks/{bo.username}/"), 204)
    ok(anyone.guest().request("PATCH", "me/", {"username": "kari", "password": PASSWORD}))
    ok(anyone.guest().request("DELETE", "tokens/current/"), 204)
    ok(anyone.guest().request("DELETE", "me/"), 204)


def visit_players(anyone, ada, bo):
    assert anyone.read("players/", limit=1)["next"]
    ok(ada.post("reports/", {"username": bo.username, "reason": "name"}), 201)
    ada.read("me/export/")


def visit_signing_in(anyone, mailbox, django_app):
    eva, password = anyone.sign_up("Eva"), {"current_password": PASSWORD}
    app = ok(register(eva), 201)
    # OAuth's own routes are not in the schema, so this client is not held to it.
    unchecked = httpx.Client(transport=httpx.WSGITransport(django_app))
    Flow(unchecked, app["client_id"], "https://testserver").caller(eva)
    assert eva.read("me/connections/")["results"]
    ok(eva.request("DELETE", f"me/connections/{app['client_id']}/"), 204)
    assert eva.read("apps/")["results"]
    ok(eva.request("DELETE", f"apps/{app['client_id']}/"), 204)
    ok(eva.request("DELETE", "me/email/", password), 204)
    ok(eva.request("PUT", "me/email/", {"email": "eva@example.org", **password}), 202)
    code = {"code": mailbox.code()}
    ok(anyone.post("mailed-links/", code))
    ok(anyone.post("email-confirmations/", code), 204)
    assert eva.read("me/email/")["confirmed"]
    ok(anyone.post("password-resets/", {"email": "eva@example.org"}), 202)
    ok(anyone.post("password-resets/confirm/", {"code": mailbox.code(), "password": PASSWORD}))


def visit_subscriptions(ada):
    body = {"kind": "webhook", "url": "https://receiver.invalid/"}
    subscription = ok(ada.post("me/subscriptions/", body), 201)
    assert ada.read("me/subscriptions/")["results"]
    ok(ada.request("DELETE", f"me/subscriptions/{subscription['id']}/"), 204)


def visit_tournaments(anyone, ada, bo):
    made = ok(ada.post("tournaments/", {"name": "Club night", "cpus": ["easy", "hard"]}), 201)
    path = f"tournaments/{made['id']}/"
    ok(bo.post(f"{path}join/"))
    ok(ada.request("PATCH", path, {"description": "Bring tiles"}))
    ok(ada.post(f"{path}start/"))
    ok(bo.get(path, {"If-None-Match": bo.get(path).headers["ETag"]}), 304)
    assert bo.read("tournaments/")["results"]
    assert anyone.read(f"{path}rounds/")["results"]
    assert anyone.read("matches/", tournament=made["id"])["results"]
    ok(bo.post(f"{path}leave/"))
    ok(ada.request("DELETE", f"{path}entrants/{made['standings'][0]['entrant']}/"), 204)
    ok(ada.post(f"{path}cancel/"))


def visit_clubs(anyone, ada, bo):
    ok(ada.request("PUT", f"me/following/{bo.username}/"), 204)
    assert ada.read("me/following/")["results"]
    ok(ada.request("DELETE", f"me/following/{bo.username}/"), 204)
    club = Society(ada, bo)
    remarks = f"matches/{won_by(ada, bo, club=club.id)['id']}/remarks/"
    ok(ada.post(remarks, {"phrase": "thanks"}), 201)
    ok(bo.get(remarks, {"If-None-Match": bo.get(remarks).headers["ETag"]}), 304)
    anyone.read(club.path)
    assert all((club.change(open=True), club.roles(), club.standings(), bo.read("clubs/")))
    ok(ada.request("PATCH", club.member_path(bo), {"role": "admin"}))
    club.remove(bo)
    club.leave(bo)
    ok(ada.request("DELETE", f"{club.path}removals/{bo.player['id']}/"), 204)
    ok(ada.request("DELETE", club.path), 204)


def visit_lobby(ada, bo):
    ada.read("me/next-commitment/")
    ok(ada.post("matches/quick/"), 201)
    match = ok(bo.post("matches/quick/"))
    bo.do(match, "resign")
    rematch = ok(ada.send(match, "rematch"), 201)
    inbox = bo.get("me/inbox/")
    assert inbox.json()["invitations"]
    ok(bo.get("me/inbox/", {"If-None-Match": inbox.headers["ETag"]}), 304)
    assert bo.do(match, "rematch")["id"] == rematch["id"]
    newest, *_ = bo.read("me/news/")["results"]
    ok(bo.post("me/news/read/", {"up_to": newest["id"]}), 204)
    waiting = ada.create(opponents=[OPEN, OPEN])
    bo.do(waiting, "join")
    bo.do(waiting, "leave")
    assert len(ada.read("matches/")["results"]) == 3


def visit_match(anyone, ada, work):
    for _ in range(2):
        body = {"opponents": [EASY], "rules": {"target": 5}}
        match = ok(ada.post("matches/", body, headers={"Idempotency-Key": "once"}), 201)
    path = f"matches/{match['id']}/"
    work()
    ok(ada.get(path, {"If-None-Match": ada.get(path).headers["ETag"]}), 304)
    ada.do(match, "moves", ada.see(match, "hint/")["moves"][0])
    match = play_out(match, [ada, None], idle=work)
    assert anyone.get(f"{path}stream/").text
    ok(anyone.get(f"{path}stream/", after=match["version"]), 204)
    ok(anyone.get(f"{path}review/"), 202)
    drawn = anyone.get(f"{path}picture/")
    ok(anyone.get(f"{path}picture/", {"If-None-Match": drawn.headers["ETag"]}), 304)
    work()
    for part in ("events/", "replay/", "review/"):
        anyone.see(match, part)
    for step in anyone.see(match, "replay/")["hands"][0]["steps"]:
        position = anyone.see(match, f"positions/{step['seq']}/")
        ada.do(match, f"positions/{step['seq']}/answer", position["played"])
    for _ in range(3):
        puzzle = ada.read("puzzles/next/")
        ok(ada.post(f"puzzles/{puzzle['id']}/skip/"), 204)
        ada.read("puzzles/tally/")
        ok(ada.post(f"puzzles/{puzzle['id']}/answer/", puzzle["position"]["you"]["legal_moves"][0]))
    imported = ok(ada.post("records/", ada.see(match, "record/")), 201)
    ok(ada.post("records/", ada.see(match, "record/")), 200)
    ok(ada.request("DELETE", f"matches/{imported['id']}/"), 204)
    assert anyone.read("records/")["results"]
    ada.read("matches/", include="position")
    assert anyone.get("players/ada/records/").text


def visit_standings(anyone, ada, work):
    for _ in range(10):
        ada.do(ada.create(), "resign")
    work()
    assert ada.read("me/")["ratings"]["cpu"]
    anyone.read("players/ada/")
    assert anyone.read("players/ada/stats/")["matches"]
    assert anyone.read("players/ada/stats/", pool="table")["win_rate"] is None
    assert anyone.read("players/ada/opponents/")["results"]
    anyone.read("players/ada/insights/")
    anyone.read("stats/")
    assert anyone.read("records/", include="hands,review")["results"]
    assert anyone.read("players/ada/ratings/")["results"]
    assert anyone.read("leaderboards/cpu/")["results"]


def test_every_type_of_event_at_every_size_of_table(contract, schema, anyone, ada, bo, cy, work):
    rng, seen = random.Random(1), set()

    def look_at(match):
        for viewer in (ada, anyone):
            seen.update(event["type"] for event in viewer.see(match, after=0)["events"])
            viewer.read("matches/", limit=1)
        ada.read("me/inbox/")

    called_off = ada.create(opponents=[OPEN, OPEN, {"kind": "invite", "username": "Cyrus"}])
    bo.do(called_off, "join")
    look_at(called_off)
    bo.do(called_off, "leave")
    assert cy.do(called_off, "leave")["status"] == "cancelled"
    look_at(called_off)

    leaver = anyone.guest()
    for people, body in [
        ([ada, bo], {"rules": {"preset": "short"}}),
        ([ada, bo, cy], {"rules": {"preset": "traditional", "target": 5}, "turn_seconds": None}),
        ([ada, bo, cy, leaver], {"rules": {"tiles_each": 7, "target": 5}}),
    ]:
        match = ada.invite(*people[1:], **body)
        if leaver in people:
            ok(leaver.request("DELETE", "me/"), 204)
        look_at(match)
        play_out(match, people, rng, work)
        work()
        look_at(match)
        anyone.see(match, "replay/")
        imported = ok(ada.post("records/", anyone.see(match, "record/")), 201)
        for part in ("events/", "replay/", "record/"):
            ada.see(imported, part)

    assert seen == set(schema["components"]["schemas"]["Event"]["discriminator"]["mapping"])


def test_a_practice_match_that_is_resigned_before_the_lead(contract, schema, ada, work):
    body = schema["paths"]["/api/v1/records/"]["post"]["requestBody"]["content"]["application/json"]
    (record,) = [example["value"] for example in body["examples"].values()]
    match = ada.create(deals=record["deals"])
    assert match["hand"]["ends"] is match["fairness"] is None
    refused(ada.send(match, "moves", {"tile": "0-1"}), 422, "must_lead")
    refused(ada.get(f"matches/{match['id']}/replay/"), 409, "match_not_finished")
    ada.do(match, "resign")
    assert ada.see(match, "replay/")["hands"][0]["result"] is None
    ok(ada.get(f"matches/{match['id']}/review/"), 202)
    work()
    assert ada.see(match, "review/")["choices"] == []


def test_the_contract_notices_a_field_too_many_or_too_few(contract, ada):
    match, shape = ada.create(), {"$ref": "#/components/schemas/Match"}
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.validate({**match, "hand": {**match["hand"], "boneyard": []}}, shape)
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.validate({**match, "you": {**match["you"], "legal_moves": [{}]}}, shape)
