import json

from harness.callers import ok
from harness.scenes import cpu, event_types, invited, move, played, practice, won_by


def streamed(caller, match, **options):
    response = caller.get(f"matches/{match['id']}/stream/", **options)
    assert response.headers["Content-Type"] == "text/event-stream"
    messages = [
        dict(line.split(": ", 1) for line in block.splitlines())
        for block in response.text.strip().split("\n\n")
    ]
    assert all(message.keys() == {"id", "data"} for message in messages)
    return {int(message["id"]): json.loads(message["data"]) for message in messages}


def test_every_viewer_has_the_same_numbers_with_no_gaps(anyone, ada, bo):
    match = played(ada, bo, target=6)

    answers = [caller.see(match, "events/") for caller in (ada, bo, anyone)]

    for answer in answers:
        assert answer["version"] == match["version"]
        assert [event["seq"] for event in answer["results"]] == [*range(1, match["version"] + 1)]
    assert event_types(ada, match) == event_types(bo, match) == event_types(anyone, match)
    assert answers[0]["results"][-1] == match["result"]


def test_the_creator_and_cpus_take_their_seats_too(ada, bo):
    match = ada.create(opponents=[invited(bo), cpu()])
    bo.do(match, "join")

    events = bo.see(match, "events/")["results"]

    assert [(e["type"], e.get("seat"), e["hand_number"]) for e in events] == [
        ("seat_taken", 0, None),
        ("seat_taken", 2, None),
        ("seat_taken", 1, None),
        ("hand_started", None, 1),
    ]
    assert events[-1]["tiles"] == bo.see(match)["you"]["tiles"]


def test_after_may_fall_anywhere_even_inside_a_move(ada, bo):
    match = practice(ada, bo)
    move(ada, match, "1-1")
    match = move(bo, match, "draw")
    events = bo.see(match, "events/")["results"]

    for after in range(match["version"] + 2):
        assert bo.see(match, "events/", after=after)["results"] == events[after:]
        assert bo.see(match, after=after)["events"] == events[after:]
    assert match["events"] is None
    assert match["hand"]["history"] == events[3:]


def test_a_finished_stream_is_the_events_and_resumes_anywhere(ada, bo, work):
    match = won_by(ada, bo)
    work()
    events = {event["seq"]: event for event in ada.see(match, "events/")["results"]}

    assert streamed(ada, match) == events
    assert [*streamed(ada, match, after=4)] == [5, 6]
    assert [*streamed(ada, match, after=1, headers={"Last-Event-ID": "5"})] == [6]
    ok(ada.get(f"matches/{match['id']}/stream/", {"Last-Event-ID": "6"}), 204)
