"""Table talk."""

from games import tasks
from harness.callers import ok, refused
from harness.scenes import OPEN


def say(player, match, phrase, **options):
    return player.send(match, "remarks", {"phrase": phrase}, **options)


def heard(player, match):
    return [(one["seat"], one["phrase"]) for one in player.see(match, "remarks/")["results"]]


def test_seated_players_talk_and_the_match_is_unchanged(anyone, ada, bo, cy, clock):
    match = ada.invite(bo)
    for _ in range(2):
        said = ok(say(ada, match, " Good_Luck", headers={"Idempotency-Key": "once"}), 201)
    assert said == {"match_id": match["id"], "seat": 0, "phrase": "good_luck", "at": said["at"]}
    assert ada.see(match) == match
    bo.do(match, "resign")
    clock.jump(seconds=1)
    ok(say(bo, match, "good_game"), 201)

    assert heard(ada, match) == heard(bo, match) == [(1, "good_game"), (0, "good_luck")]
    refused(say(ada, match, "you fool"), 400, "invalid")
    refused(say(cy, match, "hello"), 403, "not_seated")
    refused(cy.get(f"matches/{match['id']}/remarks/"), 403, "not_seated")
    clock.jump(days=31)
    tasks.clean_up.run()
    assert heard(ada, match) == []


def test_none_reaches_someone_who_has_blocked_its_sender(ada, bo, cy):
    match = ada.invite(bo, cy)
    ok(bo.request("PUT", "me/blocks/Ada/"), 204)
    ok(say(ada, match, "oops"), 201)
    assert (heard(ada, match), heard(bo, match), heard(cy, match)) == (
        [(0, "oops")],
        [],
        [(0, "oops")],
    )


def test_a_remark_is_not_taken_for_that_of_the_seats_next_sitter(ada, bo, cy):
    match = ada.create(opponents=[OPEN, OPEN])
    bo.do(match, "join")
    ok(say(bo, match, "hello"), 201)
    bo.do(match, "leave")
    cy.do(match, "join")
    assert heard(ada, match) == []


def test_ten_a_minute(ada, bo, settings, monkeypatch):
    match = ada.invite(bo)
    settings.RATE_LIMITS = True
    monkeypatch.setattr("time.time", lambda: 1_900_000_000)
    assert [say(ada, match, "hello").status_code for _ in range(11)] == [201] * 10 + [429]
    ok(say(bo, match, "hello"), 201)
