"""Filters by status, id and day, and positions in lists."""

from datetime import datetime, time, timedelta

import pytest

from bergen_core.moments import read_moment
from bergen_core.times import now
from harness.callers import PASSWORD, ok, refused
from harness.scenes import NO_SUCH_ID, OPEN, ids, listed, resigned_to_cpu, won_by


def test_status_takes_several(ada, clock):
    waiting = ada.create(opponents=[OPEN])
    clock.jump(seconds=1)
    active = ada.create()
    resigned_to_cpu(ada)

    for status in ("waiting,active", " Active, waiting,", ["waiting", "active"]):
        assert listed(ada, status=status) == ids([active, waiting])
    refused(ada.get("matches/", status="active,done"), 400, "invalid")


def test_ids_outlast_a_new_name_but_not_a_deletion(anyone, ada, bo, cy):
    match, bos_id = won_by(ada, bo), bo.player["id"]
    won_by(ada, cy)
    ok(bo.request("PATCH", "me/", {"username": "Bob", "current_password": PASSWORD}))

    def found(key):
        stats = anyone.read("players/Ada/stats/", opponent_id=key)
        return listed(anyone, player_id=key), listed(ada, opponent_id=key), stats["matches"]

    assert found(bos_id) == ([match["id"]], [match["id"]], 1)
    refused(anyone.get("matches/", player="Ada", player_id=bos_id), 400, "invalid")
    refused(anyone.get("matches/", player_id="7"), 400, "invalid")
    ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    assert found(bos_id) == found(NO_SUCH_ID) == ([], [], 0)


def test_no_filter_tells_a_stranger_of_matches_that_are_not_public(anyone, ada, bo, cy):
    won_by(ada, bo)
    by_id = {"player_id": ada.player["id"]}, {"opponent_id": bo.player["id"]}
    questions = [
        *(("matches/", filters | {"include": "position"}) for filters in by_id),
        ("matches/", {"status": "waiting,active,finished,cancelled"}),
        ("matches/", {"open": True}),
        ("players/Ada/stats/", by_id[1]),
    ]

    def answers():
        return [one.read(path, **query) for one in (anyone, cy) for path, query in questions]

    before = answers()
    for visibility in ("private", "unlisted"):
        won_by(ada, bo, visibility=visibility)
        ada.invite(bo, visibility=visibility)
    ada.create(opponents=[OPEN], visibility="unlisted")

    assert answers() == before


def test_include_gives_each_reader_their_own_position(anyone, ada, bo):
    match = ada.invite(bo)
    mover = (ada, bo)[match["turn"]]

    for caller in (anyone, ada, bo):
        (row,), seen = caller.read("matches/", include="position")["results"], caller.see(match)
        assert (row["hand"], row["you"]) == (seen["hand"], seen["you"])
    (row,) = mover.read("me/inbox/", include="position")["your_turn"]
    assert row["you"] == mover.see(match)["you"]
    (row,) = mover.read("me/inbox/")["your_turn"]
    assert row["hand"] is row["you"] is None


def test_a_day_with_an_offset_is_that_whole_day_there(ada, clock):
    clock.jump(hours=15)
    at_3_utc_on_may_2 = ada.create()

    assert listed(ada, since="2030-05-01-05:00", until="2030-05-01-05:00") == [
        at_3_utc_on_may_2["id"]
    ]
    assert listed(ada, until="2030-05-01") == listed(ada, since="2030-05-02-05:00") == []


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2026-06-10Z", "2026-06-10T00:00Z"),
        ("2026-06-10+02:00", "2026-06-09T22:00Z"),
        ("2026-06-10-05", "2026-06-10T05:00Z"),
        ("20260610-0530", "2026-06-10T05:30Z"),
        ("2026-06-10 10:00", "2026-06-10T10:00Z"),
        ("2027-03-04  19:00", "2027-03-04T19:00Z"),
        ("2027-03-04\u00a019:00 utc", "2027-03-04T19:00Z"),
        ("2027-03-04 19:00:00-05:00", "2027-03-05T00:00Z"),
        ("2027-03-04T09:00-11:00", "2027-03-04T20:00Z"),
        ("2026-06-10 10:00:00.5 +0200", "2026-06-10T08:00:00.5Z"),
    ],
)
def test_days_and_times_are_read_as_meant(text, meant):
    assert read_moment(text, of_day=time.min) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    "text",
    ["1701011200", "2026-W24", "2026-06-10T10.5", "2026-06-10/12", "10-06-2026", "9999-12-31-01"],
)
def test_what_could_be_misread_is_refused(anyone, text):
    assert [*refused(anyone.get("matches/", until=text), 400, "invalid")["errors"]] == ["until"]


@pytest.mark.parametrize(
    "clock",
    [" 19:00-21:00", " 22:00-01:00", " 19 15", " 19 10", " 19-21", "T19:00-21:00", "-19:00"],
)
def test_a_start_with_two_readings_is_refused(ada, clock):
    response = ada.post("tournaments/", {"name": "Cup", "starts_at": f"2027-03-04{clock}"})
    assert [*refused(response, 400, "invalid")["errors"]] == ["starts_at"]


@pytest.mark.parametrize(
    ("written", "hour"),
    [
        ("T10:00+02:00", 8),
        ("+10:00+02:00", 8),
        ("+19:00", 19),
        ("++19:00", 19),
        ("%2010:00", 10),
        ("+10:00:00", 10),
        ("%2B02:00", -2),
    ],
)
def test_a_bare_plus_in_a_url_is_read_in_the_one_way_that_it_can_be(ada, clock, written, hour):
    midnight = datetime.fromisoformat(ada.create()["created_at"]).replace(hour=0) + timedelta(
        days=2
    )
    clock.jump(seconds=(midnight - now()).total_seconds() + hour * 3600 - 1)
    ada.create()
    clock.jump(seconds=1)
    in_time = ada.create()

    page = ada.read(f"matches/?since={midnight:%Y-%m-%d}{written}")

    assert [match["id"] for match in page["results"]] == [in_time["id"]]


def test_a_bare_plus_with_two_readings_is_refused(anyone):
    problem = refused(anyone.get("matches/?until=2026-06-10+02:00"), 400, "invalid")
    assert "%2B" in problem["errors"]["until"][0]
