"""Long polls, streams and the inbox."""

import time
from email.utils import parsedate_to_datetime

import pytest

from harness.callers import ok, play_out, refused
from harness.streams import in_background, stream

SHORT = {"target": 5}


def assert_still_waiting(*calls, seconds=0.3):
    time.sleep(seconds)
    assert not any(call.done() for call in calls)


def move_on(match, people):
    """One move by whoever is on turn."""
    mover = people[people[0].see(match)["turn"]]
    return mover.do(match, "moves", mover.see(match)["you"]["legal_moves"][0])


def play_by_long_poll(person, match):
    while (match := person.see(match, wait=30))["status"] == "active":
        person.do(match, "moves", match["you"]["legal_moves"][0])
    return match


def play_by_stream(person, match):
    seen = []
    with stream(person, match) as events:
        for event in events:
            seen.append(event)
            if moves := person.see(match)["you"]["legal_moves"]:
                person.do(match, "moves", moves[0])
    return seen


def test_a_whole_match_by_long_poll_against_stream_with_a_spectator(doors, people):
    ada, bo = people
    match = ada.invite(bo, rules={"preset": "short"})
    with stream(doors[1], match) as watching:
        polled = in_background(play_by_long_poll, ada, match)
        streamed = play_by_stream(bo, match)
        watched = list(watching)

    assert polled.result(30)["status"] == "finished"
    assert streamed == bo.see(match, "events")["results"]
    assert [event["seq"] for event in watched] == list(range(1, len(streamed) + 1))
    assert [event["type"] for event in watched[-2:]] == ["match_ended", "ratings_updated"]
    secrets = [e["tile"] for e in watched if e["type"] == "drew"]
    secrets += [e["tiles"] for e in watched if e["type"] == "hand_started"]
    assert set(secrets) == {None}
    assert not any("seat_tiles" in e for e in watched if e["type"] != "hand_ended")


def test_a_stream_cut_after_every_event_misses_and_repeats_nothing(people):
    ada, bo = people
    match = ada.invite(bo, rules=SHORT)
    playing = in_background(play_out, match, people)
    seen = []
    while not seen or seen[-1]["type"] != "match_ended":
        # EventSource keeps its first URL, so the header must win over `after`.
        with stream(bo, match, {"Last-Event-ID": str(len(seen))}, after=0) as events:
            seen.append(next(events))

    playing.result(30)
    assert seen == bo.see(match, "events")["results"]
    past_the_end = {"Last-Event-ID": str(len(seen))}
    assert bo.get(f"matches/{match['id']}/stream/", past_the_end).status_code == 204


def test_a_seat_waits_for_its_own_turn_and_a_spectator_for_any_change(doors, people):
    ada, bo = people
    cy = doors[0].sign_up()
    match = ada.invite(bo, cy)
    seats = [ada, bo, cy]
    last = seats[(match["turn"] + 2) % 3]
    waiting = in_background(last.through(doors[1]).see, match, wait=30)
    watching = [in_background(who.see, match, wait=30) for who in (doors[1], doors[1].guest())]
    # Longer, since a spectator whose request came after the move would wait for the next.
    assert_still_waiting(waiting, *watching, seconds=1.5)

    moved = move_on(match, seats)
    assert [call.result(10)["version"] for call in watching] == [moved["version"]] * 2
    assert_still_waiting(waiting)
    while moved["turn"] != seats.index(last):
        moved = move_on(match, seats)
    assert waiting.result(10)["you"]["legal_moves"]


def test_waiting_for_events_gives_those_after_the_version(people):
    ada, bo = people
    match = ada.invite(bo)
    after = {"after": match["version"], "wait": 30}
    with_match = in_background(bo.see, match, **after)
    alone = in_background(bo.see, match, "events", **after)
    assert_still_waiting(with_match, alone)

    move_on(match, people)
    (event,) = with_match.result(10)["events"]
    assert (event["type"], event["seq"]) == ("played", match["version"] + 1)
    assert alone.result(10) == {"results": [event], "version": event["seq"]}


def test_a_wait_that_runs_out_gives_the_usual_answer(people):
    ada, bo = people
    match = ada.invite(bo)
    off_turn = people[1 - match["turn"]]
    assert off_turn.see(match, wait=0.2) == off_turn.see(match)
    assert ada.see(match, "events", after=match["version"], wait=0.2)["results"] == []


def test_a_held_answer_is_dated_when_it_is_sent(people):
    match = people[0].create(opponents=[{"kind": "open"}], visibility="unlisted")
    asked = time.time()
    answer = people[0].get(f"matches/{match['id']}/", wait=1.2)
    assert parsedate_to_datetime(answer.headers["Date"]).timestamp() > asked


def test_the_inbox_answers_when_it_changes_and_else_304(people):
    ada, bo = people
    known = {"If-None-Match": bo.get("me/inbox/").headers["ETag"]}
    assert bo.get("me/inbox/", known, wait=0.2).status_code == 304
    waiting = in_background(bo.get, "me/inbox/", known, wait=30)
    assert_still_waiting(waiting)

    match = ada.create(opponents=[{"kind": "invite", "username": bo.username}])
    assert [listed["id"] for listed in ok(waiting.result(10))["invitations"]] == [match["id"]]


def test_a_spectator_who_sits_down_is_then_sent_their_own_tiles(people):
    ada, bo = people
    match = ada.create(opponents=[{"kind": "open"}], visibility="unlisted")
    with stream(bo, match, after=match["version"]) as events:
        joined = bo.do(match, "join")
        assert next(events)["type"] == "seat_taken"
        assert next(events)["tiles"] == joined["you"]["tiles"]


@pytest.mark.parametrize("seated", [True, False])
def test_revoking_a_token_closes_its_stream_and_refuses_its_long_poll(doors, people, seated):
    ada, bo = people
    match = ada.invite(bo)
    caller = bo if seated else doors[1].guest()
    with stream(caller, match, after=match["version"]) as events:
        polling = in_background(
            caller.get, f"matches/{match['id']}/", after=match["version"], wait=30
        )
        assert_still_waiting(polling)
        ok(caller.through(doors[0]).request("DELETE", "tokens/current/"), 204)
        assert list(events) == []
    refused(polling.result(10), 401, "unauthenticated")
