"""Saving a change to a match, with and without its lock."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from bergen_core.api.problems import Problem
from games import engine
from games.models import Hand, Match, Move
from games.play.services.changes import apply_move, apply_to_recent, locked_change
from games.play.services.turns import Submitted
from harness.callers import ok, refused
from harness.receivers import subscribe
from harness.scenes import move, practice
from players.models import Notification, Token
from tests.games.database import nothing_changing


def submitted(caller, match, tile="1-1"):
    token = Token.objects.get(player=caller.player["id"])
    chosen = engine.Move("play", engine.parse_tile(tile))
    return UUID(match["id"]), Submitted(token, UUID(match["id"]), chosen, None).make


def test_any_field_that_a_locked_change_sets_is_saved(ada, bo):
    with locked_change(practice(ada, bo)["id"]) as change:
        change.match.turn_seconds = 77

    assert Match.objects.get().turn_seconds == 77


def test_a_move_leaves_other_fields_as_they_now_are(ada, bo):
    match = practice(ada, bo)
    Match.objects.update(preset="renamed")

    apply_move(*submitted(ada, match))

    assert Match.objects.values_list("preset", "turn").get() == ("renamed", 1)


def test_of_moves_that_share_a_commit_each_fails_alone(ada, bo, cy):
    sound, overtaken, illegal, also_sound = [practice(ada, bo) for _ in range(4)]
    revoked = practice(cy, bo)
    moves = [submitted(ada, match) for match in (sound, sound, overtaken, also_sound)]
    moves += [submitted(ada, illegal, "1-2"), submitted(cy, revoked)]
    Match.objects.filter(pk=overtaken["id"]).update(waiting_since=F("created_at") - timedelta(1))
    ok(cy.request("DELETE", "tokens/current/"), 204)

    saved = apply_to_recent(moves)

    assert [bool(table) for table in saved] == [True, False, False, True, False, False]
    logged = Move.objects.filter(kind="move").values_list("match", flat=True)
    assert sorted(map(str, logged)) == sorted([sound["id"], also_sound["id"]])
    with nothing_changing(), pytest.raises(Problem, match="unauthenticated"):
        apply_move(*moves[-1])


def test_a_key_a_subscription_and_the_end_of_a_hand_take_no_lock(ada, bo, receiver):
    subscribe(bo, receiver.url)
    match, people = ada.invite(bo), [ada, bo]
    while match["hand"]["number"] == 1:
        mover = people[match["turn"]]
        chosen, key = mover.see(match)["you"]["legal_moves"][0], str(match["version"])
        with CaptureQueriesContext(connection) as queries:
            match = ok(mover.send(match, "moves", chosen, headers={"Idempotency-Key": key}))

        reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
        assert not [sql for sql in reads if "games_" in sql]
    assert [hand.reason is None for hand in Hand.objects.order_by("number")] == [False, True]
    assert Notification.objects.filter(type="your_turn").count() == (match["turn"] == 1)


def test_a_subscription_made_in_mid_match_hears_of_the_next_turn(ada, bo, receiver, deliver):
    match = practice(ada, bo)
    subscribe(bo, receiver.url)
    move(ada, match, "1-1")
    deliver()
    assert [one.json["type"] for one in receiver.deliveries] == ["your_turn"]


def test_a_match_under_rules_that_this_code_does_not_know_is_left_alone(
    ada, bo, clock, work, monkeypatch
):
    people, against_cpu = practice(ada, bo), move(ada, practice(ada), "1-1")
    monkeypatch.setattr(engine, "RULES_VERSION", 2)
    before = list(Match.objects.order_by("pk").values())

    work(lose=True)
    clock.run(days=30)
    work()
    answers = [
        ada.send(people, "moves", {"tile": "1-1"}),
        ada.send(people, "resign"),
        ada.get(f"matches/{against_cpu['id']}/"),
    ]

    for answer in answers:
        assert "version 1 of the rules" in refused(answer, 503, "unavailable")["detail"]
    assert list(Match.objects.order_by("pk").values()) == before
