"""`wait` on a move, and waiting on a finished match for a rematch."""

import time

import pytest

from harness.callers import ok, refused
from harness.processes import eventually
from harness.streams import at_once, in_background


@pytest.fixture
def table(doors, people):
    """A match of three that has just been dealt, and its players in the order that they move."""
    seats = [*people, doors[0].sign_up()]
    match = seats[0].invite(*seats[1:])
    return match, seats[match["turn"] :] + seats[: match["turn"]]


def first_move(person, match):
    return person.see(match)["you"]["legal_moves"][0]


def move_and_wait(person, match, headers=None, **params):
    """The call, once its move has been committed."""
    move = first_move(person, match)
    call = in_background(person.send, match, "moves", move, params=params, headers=headers)
    eventually(lambda: person.see(match)["version"] > move["version"])
    return call


def finish_turn(person, match):
    while moves := person.see(match)["you"]["legal_moves"]:
        person.do(match, "moves", moves[0])


def test_a_whole_match_takes_one_request_a_move(people):
    match = people[0].invite(people[1], rules={"target": 5})

    def play(person):
        seen, requests = person.see(match, wait=30), 0
        while seen["status"] == "active":
            move = seen["you"]["legal_moves"][0]
            seen = ok(person.send(match, "moves", move, params={"wait": 30}))
            requests += 1
        return requests

    requests = at_once([lambda: play(people[0]), lambda: play(people[1])])
    seats = [move["seat"] for move in people[0].see(match, "record/")["moves"]]
    assert requests == [seats.count(0), seats.count(1)]


def test_with_after_it_still_waits_for_the_turn_and_carries_the_events(table):
    match, (first, second, third) = table
    call = move_and_wait(first, match, wait=30, after=match["version"])
    finish_turn(second, match)
    time.sleep(0.3)
    assert not call.done()
    finish_turn(third, match)
    assert ok(call.result(10)) == first.see(match, after=match["version"])


def test_a_refusal_comes_at_once_and_a_bad_wait_makes_no_move(table):
    match, (first, second, _) = table
    off_turn = second.send(match, "moves", {"type": "draw"}, params={"wait": 60})
    refused(off_turn, 409, "not_your_turn")
    unreadable = first.send(match, "moves", first_move(first, match), params={"wait": "soon"})
    refused(unreadable, 400, "invalid")
    assert first.see(match)["version"] == match["version"]


def test_a_wait_that_runs_out_gives_the_match_and_so_does_its_repeat(table):
    match, (first, *_) = table
    move, headers = first_move(first, match), {"Idempotency-Key": "once", "If-None-Match": "*"}
    made, repeated = [
        first.send(match, "moves", move, params={"wait": 0.2}, headers=headers) for _ in range(2)
    ]
    assert ok(made) == ok(repeated) == first.see(match)
    assert "Idempotent-Replayed" not in made.headers
    assert repeated.headers["Idempotent-Replayed"] == "true"


def test_a_committed_move_is_a_200_even_if_its_token_is_revoked_while_it_waits(table):
    match, (first, *_) = table
    call = move_and_wait(first, match, wait=30)
    ok(first.request("DELETE", "tokens/current/"), 204)
    assert ok(call.result(10))["version"] == match["version"] + 1


def test_a_wait_on_a_finished_match_hears_of_a_rematch(people):
    ada, bo = people
    match = ada.invite(bo, rated=False)
    finished = ada.do(match, "resign")
    # Its review changes the answer once more.
    eventually(lambda: ada.see(match)["seats"][0]["earned"] is not None)
    path = f"matches/{match['id']}/"
    known = {"If-None-Match": bo.get(path, wait=60).headers["ETag"]}
    assert bo.get(path, known, wait=0.1).status_code == 304
    calls = [
        in_background(bo.get, path, known, wait=60),
        in_background(bo.get, path, after=finished["version"], wait=60),
    ]
    time.sleep(1.5)
    assert not any(call.done() for call in calls)

    offer = ok(ada.send(match, "rematch"), 201)
    assert [ok(call.result(20))["rematch_id"] for call in calls] == [offer["id"]] * 2
