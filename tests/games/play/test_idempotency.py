import pytest

from games import tasks
from harness.callers import PASSWORD, ok, refused
from harness.scenes import OPEN, invited, listed, move, practice, won_by
from tests.games.database import nothing_changing

KEY = {"Idempotency-Key": "k-1"}


def test_every_post_takes_effect_once(ada, bo):
    finished, table = won_by(ada, bo), bo.create(opponents=[OPEN, OPEN])
    requests = [
        ("matches/", None, 201),
        ("matches/quick/", None, 201),
        (f"matches/{table['id']}/join/", None, 200),
        (f"matches/{table['id']}/leave/", None, 200),
        (f"matches/{practice(ada)['id']}/moves/", {"tile": "1-1", "version": 3}, 200),
        (f"matches/{practice(ada)['id']}/resign/", None, 200),
        (f"matches/{finished['id']}/rematch/", None, 201),
        ("records/", ada.see(finished, "record/"), 201),
    ]
    for path, body, status in requests:
        first = ada.post(path, body, headers={"Idempotency-Key": path})
        with nothing_changing():
            again = ada.post(path, body, headers={"Idempotency-Key": path})

        assert ok(again, status) == ok(first, status)
        assert again.headers.get("Location") == first.headers.get("Location")
        assert again.headers["Idempotent-Replayed"] == "true"
        assert "Idempotent-Replayed" not in first.headers


def test_a_replay_gives_the_match_as_it_now_stands(ada, bo):
    match = practice(ada, bo)
    ok(ada.send(match, "moves", {"tile": "1-1"}, headers=KEY))
    move(bo, match, "draw")

    assert ok(ada.send(match, "moves", {"tile": "1-1"}, headers=KEY)) == ada.see(match)


def test_the_body_is_compared_as_parsed_and_the_slash_does_not_count(ada):
    first = ada.post("matches/", content='{"rated": false, "entropy": "a"}', headers=KEY)
    again = ada.post("matches", content='\ufeff{"entropy":"a",\r\n"rated":false}', headers=KEY)

    assert ok(again, 201)["id"] == ok(first, 201)["id"]


def test_a_key_is_refused_with_another_path_or_body(ada):
    ok(ada.post("matches/", headers=KEY), 201)

    with nothing_changing():
        refused(ada.post("matches/", {"rated": False}, headers=KEY), 422, "idempotency_key_reused")
        refused(ada.post("matches/quick/", headers=KEY), 422, "idempotency_key_reused")


def test_a_refused_request_does_not_use_up_its_key(ada):
    match = practice(ada)
    refused(ada.send(match, "moves", {"tile": "1-2"}, headers=KEY), 422, "must_lead")

    assert ok(ada.send(match, "moves", {"tile": "1-1"}, headers=KEY))["turn"] == 1


def test_each_player_has_keys_of_their_own(ada, bo):
    first, second = (ok(caller.post("matches/", headers=KEY), 201) for caller in (ada, bo))

    assert first["id"] != second["id"]


def test_an_invitation_is_replayed_though_its_name_is_no_longer_valid(ada, bo):
    body = {"opponents": [invited(bo)]}
    first = ok(ada.post("matches/", body, headers=KEY), 201)
    ok(bo.request("PATCH", "me/", {"username": "Bjarne", "current_password": PASSWORD}))

    assert ok(ada.post("matches/", body, headers=KEY), 201)["id"] == first["id"]


@pytest.mark.parametrize(("length", "status"), [(0, 400), (1, 201), (200, 201), (201, 400)])
def test_the_length_of_a_key(ada, length, status):
    assert ada.post("matches/", headers={"Idempotency-Key": "k" * length}).status_code == status


def test_a_key_is_kept_for_a_day_and_then_cleared_away(ada, clock):
    for hours, matches in [(0, 1), (24, 1), (48, 2)]:
        clock.jump(hours=hours)
        tasks.clean_up.run()
        ok(ada.post("matches/", headers=KEY), 201)
        assert len(listed(ada)) == matches


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("tournaments/", {"name": "Cup"}),
        ("reports/", {"username": "Bjørn", "reason": "stalling"}),
        ("apps/", {"name": "Stats", "redirect_uris": ["https://stats.example/back"]}),
    ],
)
def test_what_is_created_is_created_once(ada, bo, path, body):
    first = ada.post(path, body, headers=KEY)
    with nothing_changing():
        again = ada.post(path, body, headers=KEY)
        refused(ada.post("matches/", headers=KEY), 422, "idempotency_key_reused")

    assert ok(again, 201) == ok(first, 201)
    assert "Idempotent-Replayed" not in first.headers
    assert again.headers["Idempotent-Replayed"] == "true"
