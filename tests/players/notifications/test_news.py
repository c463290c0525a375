"""Who is told what, and when."""

import re

from harness.callers import ok
from harness.receivers import subscribe
from harness.scenes import OPEN, deal_of, invited, move, played, practice
from players.models import Notification

HOUR = 3600
# Seat 0 must lead 1-1, and seat 1 can follow it.
DEAL_WITH_A_REPLY = deal_of("1-1 1-2 1-3", "1-4 2-4 3-5", "4-6 2-3 3-6")


def test_an_invited_player_hears_of_each_step(ada, bo, receiver, deliver):
    subscribe(bo, receiver.url)
    match = practice(ada, bo, turn_seconds=60)
    deliver()
    moved = move(ada, match, "1-1")
    deliver()
    ada.do(match, "resign")
    deliver()

    assert receiver.types == ["invited", "match_started", "your_turn", "match_ended"]
    assert receiver.deliveries[2].json == {
        "type": "your_turn",
        "timestamp": "2030-05-01T12:00:00.000Z",
        "data": {
            "player_id": bo.player["id"],
            "match_id": match["id"],
            "version": moved["version"],
            "deadline": moved["deadline"],
            "opponents": ["Ada"],
        },
    }
    assert not Notification.objects.exists()


def test_a_cancelled_table_is_told_to_its_host_and_its_guests(ada, bo, cy, receiver, deliver):
    for player in (ada, bo, cy):
        subscribe(player, receiver.url + player.player["id"], types=["match_ended"])
    bo.do(ada.create(opponents=[invited(bo), OPEN]), "leave")
    deliver()
    assert sorted(delivery.path[1:] for delivery in receiver.deliveries) == sorted(
        [ada.player["id"], bo.player["id"]]
    )


def test_the_turn_after_a_cpus_is_told(ada, receiver, deliver):
    match = practice(ada, deal=DEAL_WITH_A_REPLY)
    move(ada, match, "1-1")
    subscribe(ada, receiver.url)
    deliver()
    (delivery,) = receiver.deliveries
    assert delivery.json["data"]["version"] == ada.see(match)["version"]


def test_no_notification_holds_a_tile_and_an_import_makes_none(ada, bo, receiver, deliver):
    subscribe(ada, receiver.url)
    match = played(ada, bo)
    ada.post("records/", ada.see(match, "record/")).raise_for_status()
    deliver()
    assert receiver.types == ["match_started", "match_ended"]
    assert not any(re.search(rb'"\d-\d"', delivery.body) for delivery in receiver.deliveries)


def test_your_turn_waits_for_its_delay_and_others_do_not(ada, bo, receiver, deliver):
    subscribe(ada, receiver.url, delay_seconds=30)
    practice(ada, bo)
    deliver(seconds=29)
    assert receiver.types == ["match_started"]
    deliver(seconds=1)
    assert receiver.types == ["match_started", "your_turn"]


def test_your_turn_is_dropped_once_the_turn_is_over(ada, bo, receiver, deliver):
    subscribe(ada, receiver.url, types=["your_turn"], delay_seconds=30)
    move(ada, practice(ada, bo), "1-1")
    deliver(seconds=31)
    assert receiver.types == []


def test_somebody_elses_forfeit_leaves_a_turn_as_it_was(ada, bo, cy, receiver, deliver):
    subscribe(ada, receiver.url, types=["your_turn"], delay_seconds=30)
    match = practice(ada, bo, cy, deal=DEAL_WITH_A_REPLY)
    assert match["turn"] == 0
    deliver(seconds=20)
    cy.do(match, "resign")
    deliver(seconds=10)
    deliver(seconds=30)
    assert receiver.types == ["your_turn"]


def test_time_low_comes_once_a_turn_even_to_a_late_subscriber(ada, bo, clock, receiver, deliver):
    match = practice(ada, bo, turn_seconds=HOUR)
    for player in (ada, bo):
        subscribe(player, receiver.url, types=["time_low"])
    subscribe(ada, receiver.url, types=["invited"])

    deliver(seconds=clock.seconds_left(match) - HOUR / 10 - 1)
    assert receiver.types == []
    for _ in range(3):
        deliver(seconds=1)
    match = move(ada, match, "1-1")
    deliver(seconds=clock.seconds_left(match) - 1)

    warned = [delivery.json["data"]["player_id"] for delivery in receiver.deliveries]
    assert warned == [ada.player["id"], bo.player["id"]]


def test_a_shorter_clock_gives_no_warning(ada, bo, clock, receiver, deliver):
    subscribe(ada, receiver.url, types=["time_low", "match_ended"])
    match = practice(ada, bo, turn_seconds=HOUR - 1)
    deliver(seconds=clock.seconds_left(match) - 1)
    deliver(seconds=5)
    assert receiver.types == ["match_ended"]


def test_a_subscription_made_in_mid_match_hears_the_next_move(ada, bo, receiver, deliver):
    match = practice(ada, bo)
    move(ada, match, "1-1")
    subscribe(ada, receiver.url)
    move(bo, match, "draw")
    deliver()
    assert receiver.types == ["your_turn"]


def test_nothing_is_queued_for_players_who_have_no_subscription(ada, bo, cy, receiver):
    subscribe(cy, receiver.url)
    match = practice(ada, bo)
    move(ada, match, "1-1")
    ada.do(match, "resign")
    assert not Notification.objects.exists()


def test_a_tournaments_match_is_told_like_any_other(ada, bo, receiver, deliver):
    path = f"tournaments/{ok(ada.post('tournaments/', {'name': 'Friday'}), 201)['id']}/"
    for player in (ada, bo):
        subscribe(player, receiver.url)
        ok(player.post(f"{path}join/"))
    ok(ada.post(f"{path}start/"))
    deliver(seconds=1)
    assert sorted(receiver.types) == ["match_started", "match_started", "your_turn"]
