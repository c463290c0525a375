"""Retries, endings, and sharing the senders."""

from datetime import timedelta

import pytest

from games.play.selectors.work import overdue_work
from games.tasks import clean_up
from harness.callers import ok
from harness.processes import eventually
from harness.receivers import Receiver, SilentReceiver, subscribe
from harness.scenes import invited
from players.models import Notification
from players.notifications import client, delivery, limits
from tests.players.notifications.browsers import BROWSER_KEYS


def invite(host, guest):
    return host.create(opponents=[invited(guest)], turn_seconds=14 * 24 * 3600)


def failing_since(player):
    return [one["failing_since"] for one in player.read("me/subscriptions/")["results"]]


def test_a_failure_is_retried_soon_with_the_same_id(ada, bo, receiver, deliver):
    subscribe(bo, receiver.url)
    receiver.status = 500
    invite(ada, bo)
    deliver()
    assert failing_since(bo) == ["2030-05-01T12:00:00.000Z"]

    receiver.status = 200
    deliver(seconds=2)
    deliver(hours=1)
    first, second = receiver.deliveries
    assert (first.headers["webhook-id"], first.body) == (second.headers["webhook-id"], second.body)
    assert first.headers["webhook-timestamp"] != second.headers["webhook-timestamp"]
    assert failing_since(bo) == [None]


def test_a_failing_receiver_is_not_offered_its_backlog_at_once(ada, bo, receiver, deliver):
    subscribe(bo, receiver.url)
    receiver.status = 500
    first, second = [invite(ada, bo)["id"] for _ in range(2)]
    deliver()
    receiver.status = 200
    deliver(seconds=2)
    assert [one.json["data"]["match_id"] for one in receiver.deliveries] == [first, first, second]


def test_retries_spread_over_a_day_and_a_week_of_failures_is_the_end(ada, bo, receiver, deliver):
    subscribe(bo, receiver.url)
    receiver.status = 404
    invite(ada, bo)
    deliver()
    for delay in limits.RETRY_DELAYS:
        deliver(seconds=delay.total_seconds())
    deliver(days=5)
    tries = [int(delivery.headers["webhook-timestamp"]) for delivery in receiver.deliveries]
    assert len(tries) == 16
    assert 24 <= (tries[-1] - tries[0]) / 3600 < 26
    assert failing_since(bo)

    deliver(days=1)
    invite(ada, bo)
    deliver()
    assert failing_since(bo) == []


@pytest.mark.parametrize(("kind", "status"), [("webhook", 410), ("push", 410), ("push", 404)])
def test_a_receiver_that_is_gone_ends_its_subscription(ada, bo, receiver, deliver, kind, status):
    if kind == "webhook":
        subscribe(bo, receiver.url)
    else:
        body = {"kind": "web_push", "endpoint": receiver.url, "keys": BROWSER_KEYS}
        ok(bo.post("me/subscriptions/", body), 201)
    receiver.status = status
    invite(ada, bo)
    invite(ada, bo)
    deliver()
    assert len(receiver.deliveries) == 1
    assert failing_since(bo) == []


def test_a_lost_task_or_a_dead_sender_loses_nothing(ada, bo, receiver, work, deliver):
    subscribe(bo, receiver.url)
    invite(ada, bo)
    work(lose=True)
    assert delivery.claim()
    deliver(seconds=limits.ANSWER_TIME.total_seconds() + 4)
    assert receiver.types == ["invited"]


def test_a_queue_that_nobody_reads_shows_in_the_metrics(ada, bo, clock, receiver, deliver):
    subscribe(bo, receiver.url)
    receiver.status = 500
    invite(ada, bo)
    clock.run(seconds=6)
    assert overdue_work()["notification"] == 1
    deliver()
    assert overdue_work()["notification"] == 0


def test_the_sweep_piles_no_messages_on_such_a_queue(ada, bo, clock, receiver, work, monkeypatch):
    subscribe(bo, receiver.url)
    invite(ada, bo)
    work(lose=True)
    for _ in range(5):
        clock.run(seconds=1)
    tasks_run = []
    monkeypatch.setattr(delivery, "claim", lambda: tasks_run.append(1) or [])
    work()
    assert len(tasks_run) == 1


def test_what_no_worker_took_is_cleared_away_in_the_end(ada, bo, clock, receiver):
    subscribe(bo, receiver.url)
    invite(ada, bo)
    for days, left in [(6, 1), (2, 0)]:
        clock.jump(days=days)
        clean_up.run()
        assert Notification.objects.count() == left


def test_a_silent_receiver_holds_one_connection_and_nobody_up(ada, bo, cy, clock, receiver, work):
    with SilentReceiver() as silent:
        subscribe(bo, silent.url)
        subscribe(cy, receiver.url)
        for guest in (bo, bo, bo, cy):
            invite(ada, guest)
        work()
        eventually(lambda: receiver.deliveries and silent.connections)
        work()
        assert silent.connections == 1
        assert failing_since(bo) == [None]


def test_a_silent_receiver_is_given_up_on(ada, bo, receiver, deliver, monkeypatch):
    monkeypatch.setattr(client, "ANSWER_TIME", timedelta(seconds=0.05))
    with SilentReceiver() as silent:
        subscribe(bo, silent.url)
        invite(ada, bo)
        deliver()
    assert all(failing_since(bo))


def test_failing_receivers_leave_room_for_the_rest(
    ada, bo, cy, clock, receiver, deliver, monkeypatch
):
    with Receiver(status=500) as broken:
        for _ in range(5):
            subscribe(bo, broken.url)
        invite(ada, bo)
        deliver()
    monkeypatch.setattr(limits, "MOST_UNDER_WAY", 4)
    clock.jump(seconds=2)
    assert len(delivery.claim()) == 2
    assert delivery.claim() == []

    for _ in range(3):
        subscribe(cy, receiver.url)
    invite(ada, cy)
    assert [claimed.subscription.url for claimed in delivery.claim()] == [receiver.url] * 2


def test_only_the_newest_are_kept_for_a_slow_receiver(ada, bo, receiver, deliver, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WAITING", 2)
    subscribe(bo, receiver.url)
    first, _, *newest = [invite(ada, bo)["id"] for _ in range(4)]
    deliver()
    assert [one.json["data"]["match_id"] for one in receiver.deliveries] == [first, *newest]


def test_a_players_slow_receivers_leave_room_for_other_players(
    ada, bo, cy, clock, receiver, monkeypatch
):
    monkeypatch.setattr(limits, "MOST_UNDER_WAY", 8)
    for _ in range(10):
        subscribe(bo, receiver.url)
    invite(ada, bo)
    assert len(delivery.claim()) == 4
    assert delivery.claim() == []

    subscribe(cy, f"{receiver.url}cy")
    invite(ada, cy)
    assert [claimed.subscription.url for claimed in delivery.claim()] == [f"{receiver.url}cy"]


def test_a_receiver_has_the_time_that_the_specification_gives_it(ada, bo, clock, receiver):
    subscribe(bo, receiver.url)
    invite(ada, bo)
    assert delivery.claim()
    clock.jump(seconds=limits.ANSWER_TIME.total_seconds())

    assert delivery.claim() == []
    assert 15 <= limits.ANSWER_TIME.total_seconds() <= 30


@pytest.mark.parametrize(
    ("retry_after", "seconds"),
    [("600", 600), ("Wed, 01 May 2030 12:10:00 GMT", 600), ("9" * 400, 24 * 3600)],
    ids=["seconds", "a date", "too long"],
)
def test_retry_after_pauses_the_whole_subscription(
    ada, bo, receiver, deliver, retry_after, seconds
):
    subscribe(bo, receiver.url)
    receiver.status, receiver.answer_headers = 429, {"Retry-After": retry_after}
    invite(ada, bo)
    deliver()
    receiver.status = 200
    invite(ada, bo)
    deliver(seconds=seconds - 1)
    assert len(receiver.deliveries) == 1
    assert overdue_work()["notification"] == 0

    deliver(seconds=seconds * limits.JITTER + 2)
    assert receiver.types.count("invited") == 3


@pytest.mark.parametrize("retry_after", ["soon", "-5", "nan", "Mon, 01 Jan 2001 00:00:00 GMT"])
def test_a_retry_after_that_asks_for_nothing_is_ignored(ada, bo, receiver, deliver, retry_after):
    subscribe(bo, receiver.url)
    receiver.status, receiver.answer_headers = 503, {"Retry-After": retry_after}
    invite(ada, bo)
    deliver()
    deliver(seconds=2)
    assert len(receiver.deliveries) == 2


def test_what_failed_together_is_not_retried_together(ada, bo, clock, receiver, deliver):
    for _ in range(10):
        subscribe(bo, receiver.url)
    receiver.status = 500
    invite(ada, bo)
    deliver()
    waits = {(one.due_at - clock.moment).total_seconds() for one in Notification.objects.all()}
    assert len(waits) > 1
    assert all(1.6 <= wait <= 2 for wait in waits)


@pytest.mark.parametrize(
    ("written", "arrives"),
    [
        ("a%3Ab?p=%2Fin", "/a%3Ab?p=%2Fin"),
        ("%7e/a:b?sig=a%2Bb%3d+c&next=/in", "/%7e/a:b?sig=a%2Bb%3d+c&next=/in"),
        ("blå%2F?ø=1#top", "/bl%C3%A5%2F?%C3%B8=1"),
    ],
)
def test_a_url_arrives_as_it_was_written(ada, bo, receiver, deliver, written, arrives):
    subscribe(bo, receiver.url + written)
    invite(ada, bo)
    deliver()
    assert [one.path for one in receiver.deliveries] == [arrives]
