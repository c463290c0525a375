"""The socket, on a real `bergen serve`. The full tier runs these across two web processes too."""

import json
import sys

import pytest

from harness.callers import PASSWORD, Caller, ok, refused
from harness.clubs import Society
from harness.examples import code_in, output_of
from harness.scenes import NO_SUCH_ID, OPEN, invited, practice
from harness.sockets import Line, play_out_on
from harness.streams import in_background
from harness.tournaments import Event

SHORT = {"target": 4}


@pytest.fixture
def door(doors):
    return doors[0]


@pytest.fixture
def pair(doors):
    return [door.guest() for door in doors]


def with_scope(person, scope):
    login = {"username": person.username, "password": PASSWORD, "scopes": [scope]}
    return Caller(person.http, ok(person.post("tokens/", login), 201)["token"])


def problem_in(message):
    assert message["type"] == "refused", message
    return message["problem"]


def test_two_people_play_a_match_and_are_sent_what_http_gives(pair):
    ada, bo = pair
    with Line(ada).hello() as first, Line(bo).hello() as second:
        match = ada.create(opponents=[invited(bo)], rules=SHORT)
        assert second.match_when(match) == bo.see(match)
        assert first.match_when(match)["events"] is None
        bo.do(match, "join")

        play_out_on([first, second], match)

        for line in (first, second):
            while not line.news() or line.news()[-1]["type"] != "match_ended":
                line.next()
            last = line.match_when(match, lambda one: one["status"] == "finished")
            assert line.events_of(match) == line.caller.see(match, "events/", after=1)["results"]
            assert last == line.caller.see(match, after=last["events"][0]["seq"] - 1)
            assert line.news() == line.caller.read("me/news/", after=0)["results"]


def test_a_move_is_done_before_its_match_is_sent_and_is_harmless_to_repeat(pair):
    match = practice(*pair)
    with Line(pair[0]).hello() as line:
        state = line.match_when(match)
        done = line.move(state)
        assert line.matches[match["id"]] == state
        assert done["version"] == line.until("match")["match"]["version"] == state["version"] + 1
        assert problem_in(line.move(state))["code"] == "stale_version"


def test_a_hello_resumes_matches_and_news(pair):
    ada, bo = pair
    ended, running, unnamed = ada.invite(bo), ada.invite(bo), ada.invite(bo)
    known = ada.read("me/news/")["results"][0]["id"]
    bo.do(ended, "resign")
    named = {ended["id"]: ended["version"], running["id"]: 1, NO_SUCH_ID: 0}

    with Line(ada).hello(news_after=known, matches_after=named) as line:
        item = line.until("news")["item"]

    assert line.matches == {
        ended["id"]: ada.see(ended, after=ended["version"]),
        running["id"]: ada.see(running, after=1),
        unnamed["id"]: ada.see(unnamed),
    }
    assert (item["type"], item["by"]["username"]) == ("match_ended", bo.username)
    assert [one["problem"]["code"] for one in line.heard if "problem" in one] == ["not_found"]


def test_a_stranger_follows_a_match_until_they_stop(door, pair):
    ada, bo = pair
    match, other, private = ada.invite(bo), ada.invite(bo), practice(ada, bo)
    with Line(door).hello() as line:
        assert line.heard[0]["player_id"] is None
        assert problem_in(line.ask("follow", match_id=private["id"]))["code"] == "not_found"
        for one in (match, other):
            assert line.ask("follow", match_id=one["id"], after=2)["type"] == "done"
            assert line.match_when(one) == door.see(one, after=2)
        line.ask("unfollow", match_id=other["id"])
        for one in (other, match):
            ada.do(one, "resign")
        line.match_when(match, lambda one: one["status"] == "finished")
        rematch = ok(ada.send(match, "rematch"), 201)
        line.match_when(match, lambda one: one["rematch_id"] == rematch["id"])
    assert line.matches[other["id"]]["status"] == "active"


def test_a_tournament_is_followed(door):
    organiser = door.sign_up()
    made = ok(organiser.post("tournaments/", {"name": "Cup"}), 201)
    path = f"tournaments/{made['id']}/"
    with Line(organiser).hello() as line:
        assert problem_in(line.ask("follow", tournament_id=NO_SUCH_ID))["code"] == "not_found"
        line.ask("follow", tournament_id=made["id"])
        assert line.until("tournament")["tournament"] == made
        ok(organiser.post(f"{path}join/"))
        assert line.until("tournament")["tournament"] == organiser.read(path)


def test_a_table_is_sent_from_joining_it_until_leaving_it(pair):
    host, guest = pair
    table = host.create(opponents=[OPEN, OPEN])
    with Line(guest).hello() as line:
        guest.do(table, "join")
        line.match_when(table, lambda one: one["you"])
        guest.do(table, "leave")
        line.match_when(table, lambda one: not one["you"])
        host.do(table, "leave")
        line.match_when(guest.create(opponents=[OPEN]))
    assert line.matches[table["id"]]["status"] == "waiting"


def test_a_refused_move_gets_the_problem_that_http_gives(door, pair):
    ada, bo = pair
    match, version = practice(ada, bo), {"version": 3}
    cases = [(ada, {"tile": "1-2"}), (ada, {"tile": "9-9"}), (ada, {"tiel": "1-1"})]
    cases += [(bo, {"tile": "5-5"}), (door.guest(), {"tile": "1-1"}), (door, {"tile": "1-1"})]
    for caller, move in cases:
        with Line(caller).hello() as line:
            answer = line.ask("move", match_id=match["id"], move=move | version)
            assert problem_in(answer) == caller.send(match, "moves", move | version).json()
    with Line(ada).hello() as line:
        answer = line.ask("move", match_id=match["id"], move={"tile": "1-1"})
    assert [*problem_in(answer)["errors"]] == ["version"]
    assert ada.see(match) == match


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("{oops", "malformed_json"),
        (b"{}", "malformed_json"),
        ("[" * 5000, "malformed_json"),
        ("[]", "invalid"),
        ('{"type": "dance"}', "invalid"),
        ('{"type": "hello"}', "invalid"),
        ('{"type": "follow"}', "invalid"),
        ('{"type": "move", "match_id": "7f3b", "move": {}}', "invalid"),
        (json.dumps({"type": "move", "match_id": NO_SUCH_ID, "move": None}), "invalid"),
        (json.dumps({"type": "follow", "padding": "x" * 40_000}), "too_large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_message_is_refused_and_the_socket_stays_open(door, sent, code):
    with Line(door.guest()).hello() as line:
        line.connection.send(sent)
        assert problem_in(line.next())["code"] == code
        assert line.ask("UNFOLLOW", match_id=NO_SUCH_ID, colour="red")["type"] == "done"


def test_a_huge_message_closes_the_socket(door):
    with Line(door).hello() as line:
        line.connection.send("x" * 400_000)
        assert line.close_code() == 1009


def test_nothing_is_done_before_a_hello_or_over_plain_http(door):
    with Line(door) as line:
        problem = problem_in(line.ask("follow", match_id=NO_SUCH_ID))
        assert (problem["code"], problem["error_codes"]) == ("invalid", {"type": ["hello_first"]})
        line.hello()
    assert "WebSocket" in refused(door.get("socket/"), 400, "invalid")["detail"]


def test_a_wrong_or_revoked_token_closes_only_its_own_sockets(door):
    with Line(door) as line:
        line.send("hello", token="bgn_wrong")
        assert line.close_code() == 4401
    person = door.sign_up()
    phone = with_scope(person, "play")
    with Line(person).hello() as kept, Line(phone).hello() as revoked:
        ok(phone.request("DELETE", "tokens/current/"), 204)
        assert revoked.close_code() == 4401
        assert kept.match_when(person.create())


def test_a_token_for_history_follows_as_a_spectator_and_cannot_move(door):
    person = door.sign_up()
    match = person.invite(door.guest())
    with Line(with_scope(person, "history")).hello() as line:
        answer = line.ask("move", match_id=match["id"], move={"type": "draw", "version": 3})
        assert problem_in(answer)["code"] == "insufficient_scope"
        assert not line.matches
        line.ask("follow", match_id=match["id"])
        assert line.match_when(match) == door.see(match)


def test_a_rename_is_in_the_next_state(door):
    ada, bo = door.sign_up(), door.guest()
    match = practice(bo, ada)
    with Line(bo).hello() as line:
        state = line.match_when(match)
        renamed = {"username": f"{ada.username}x", "current_password": PASSWORD}
        ok(ada.request("PATCH", "me/", renamed))
        line.move(state)
        assert line.until("match")["match"]["seats"][1]["username"] == renamed["username"]


def test_a_wait_for_news_ends_with_the_first_item(pair):
    ada, bo = pair
    waiting = in_background(bo.read, "me/news/?after=0&wait=30")
    match = ada.create(opponents=[invited(bo)])
    assert [item["match_id"] for item in waiting.result()["results"]] == [match["id"]]


def test_the_documented_client_plays_a_match(door):
    example = code_in("docs/clients.md", "The socket", "python")
    assert len(example.strip().splitlines()) <= 20
    person = door.guest()
    match = person.create(rules=SHORT)
    url = str(door.http.base_url).replace("http", "ws", 1) + "socket/"

    printed = output_of([sys.executable, "-c", example, url, person.token])

    assert person.see(match)["result"]["reason"] == "target"
    assert printed.split() == ["match_ended", match["id"]]


def test_a_table_that_is_left_and_joined_again_is_still_sent(pair, door):
    host, guest = pair
    table = host.create(opponents=[OPEN, OPEN])
    with Line(guest).hello() as line:
        for action in ("join", "leave") * 5 + ("join",):
            guest.do(table, action)
        door.guest().do(table, "join")
        assert line.match_when(table, lambda one: one["status"] == "active")["you"]["tiles"]


def test_remarks_reach_the_seated_at_once_but_no_spectator_and_no_blocker(doors, pair):
    ada, bo = pair
    cy, spectator = (doors[1].guest() for _ in range(2))
    match = ada.invite(bo, cy)
    ok(cy.request("PUT", f"me/blocks/{ada.username}/"), 204)
    path = f"matches/{match['id']}/remarks/"
    waiting = in_background(bo.get, path, {"If-None-Match": bo.get(path).headers["ETag"]}, wait=30)
    with Line(bo).hello() as told, Line(cy).hello() as deaf, Line(spectator).hello() as outside:
        outside.ask("follow", match_id=match["id"])
        first = ok(ada.post(path, {"phrase": "hello"}), 201)
        assert told.until("remark") == {"type": "remark", **first}
        assert ok(waiting.result())["results"] == [first]

        second = ok(bo.post(path, {"phrase": "thanks"}), 201)
        assert told.until("remark") == deaf.until("remark") == {"type": "remark", **second}
        for leaver in (bo, cy):
            leaver.do(match, "resign")
        outside.match_when(match, lambda one: one["result"])
        assert "remark" not in {message["type"] for message in outside.heard}


def test_a_closed_clubs_play_is_sent_to_a_member_until_they_are_removed(doors, people):
    ada, bo = people
    watcher = doors[1].guest()
    club = Society(ada, bo, watcher)
    match, event = ada.invite(bo, club=club.id), Event(ada, club=club.id)
    wanted = [{"match_id": match["id"]}, {"tournament_id": event.id}]
    with Line(watcher).hello() as line:
        assert [line.ask("follow", **one)["type"] for one in wanted] == ["done"] * 2
        line.until("tournament")
        assert line.match_when(match)["you"] is None

        club.remove(watcher)
        bo.do(match, "resign")
        event.enter(bo)

        for _ in wanted:
            assert problem_in(line.until("refused"))["code"] == "not_found"
        for one in wanted:
            nothing = dict.fromkeys(one, NO_SUCH_ID)
            assert line.ask("follow", **one)["problem"] == line.ask("follow", **nothing)["problem"]
        assert line.matches[match["id"]]["result"] is None
        assert bo.username not in "".join(text for text in line.texts if "standings" in text)


def test_each_socket_is_refused_in_its_own_language(pair):
    ada, bo = pair
    match = practice(ada, bo)
    move = {"tile": "1-2", "version": match["version"]}
    for language in ("nb", "es", "en"):
        speaking = {"Accept-Language": language}
        with Line(ada, additional_headers=speaking).hello() as line:
            over_http = ada.send(match, "moves", move, headers=speaking).json()
            assert problem_in(line.ask("move", match_id=match["id"], move=move)) == over_http
            assert (over_http["title"] == "Another tile must open") == (language == "en")


def test_news_that_is_read_on_one_device_is_told_to_the_others(doors):
    ada, bo = doors[0].guest(), doors[0].guest()
    ada.create(opponents=[invited(bo)])
    (item,) = bo.read("me/news/")["results"]
    with Line(bo.through(doors[-1])).hello() as line:
        ok(bo.post("me/news/read/", {"up_to": item["id"]}), 204)
        assert line.until("news_read") == {"type": "news_read"}
