"""What a push service is told, and what comes of its refusals."""

import json
import re

import pytest
from django.utils.http import urlsafe_base64_decode

from harness.callers import ok
from harness.receivers import subscribe
from harness.scenes import invited, move, practice
from players.models import PushKey
from tests.players.notifications.browsers import BROWSER_KEYS

LONG_CLOCK = 14 * 24 * 3600


def subscribe_browser(player, push_service, **fields):
    body = {"kind": "web_push", "endpoint": f"{push_service.url}secret", "keys": BROWSER_KEYS}
    return ok(player.post("me/subscriptions/", body | fields), 201)


def claims_of(delivery):
    return json.loads(urlsafe_base64_decode(delivery.headers["Authorization"].split(".")[1]))


@pytest.mark.parametrize(
    ("public_url", "sender", "contact"),
    [
        ("https://tiles.example.org:8443", "a@example.net", "https://tiles.example.org"),
        ("http://tiles.example.org", "Bergen <a@example.net>", "mailto:a@example.net"),
        ("https://localhost", "a@example.net", "mailto:a@example.net"),
        ("https://nas.local", "bergen@nas.local", "mailto:bergen@example.com"),
        ("https://192.168.1.20", "bergen@192.168.1.20", "mailto:bergen@example.com"),
        ("", "Bergen <bergen@localhost>", "mailto:bergen@example.com"),
    ],
)
def test_the_contact_always_has_a_public_domain(
    ada, bo, receiver, deliver, settings, public_url, sender, contact
):
    settings.PUBLIC_URL, settings.DEFAULT_FROM_EMAIL = public_url, sender
    subscribe_browser(bo, receiver)
    ada.create(opponents=[invited(bo)])
    deliver()
    assert [claims_of(one)["sub"] for one in receiver.deliveries] == [contact]


def test_a_token_is_kept_for_hours_but_not_past_its_key(ada, bo, clock, receiver, deliver):
    def token_after(hours):
        clock.jump(hours=hours)
        ada.create(opponents=[invited(bo)])
        deliver()
        hours_left = (claims_of(receiver.deliveries[-1])["exp"] - clock.moment.timestamp()) / 3600
        assert 6 <= hours_left <= 12
        return receiver.deliveries[-1].headers["Authorization"]

    subscribe_browser(bo, receiver, types=["invited"])
    first, kept, renewed = token_after(0), token_after(5), token_after(2)
    assert first == kept != renewed
    PushKey.objects.all().delete()
    assert token_after(0) != renewed


@pytest.mark.parametrize("turn_seconds", [120, LONG_CLOCK])
def test_a_turns_push_lasts_as_long_as_the_turn(ada, bo, clock, receiver, deliver, turn_seconds):
    match = practice(ada, bo, turn_seconds=turn_seconds)
    subscribe_browser(bo, receiver)
    moved = move(ada, match, "1-1")
    deliver(seconds=30)
    assert [int(one.headers["TTL"]) for one in receiver.deliveries] == [clock.seconds_left(moved)]


def test_a_topic_is_one_match_on_one_device(ada, bo, receiver, deliver):
    for player in (ada, bo):
        subscribe_browser(player, receiver, types=["match_started", "match_ended"])
    for _ in range(2):
        ada.do(ada.invite(bo), "resign")
    deliver()
    topics = [one.headers["Topic"] for one in receiver.deliveries]
    assert [topics.count(topic) for topic in set(topics)] == [2] * 4
    assert all(re.fullmatch(r"[\w-]{32}", topic) for topic in topics)


@pytest.mark.parametrize(("status", "pushes"), [(400, 1), (413, 1), (403, 2), (500, 2)])
def test_a_refusal_is_logged_and_a_hopeless_push_dropped(
    ada, bo, receiver, deliver, caplog, status, pushes
):
    subscription = subscribe_browser(bo, receiver)
    subscribe(bo, f"{receiver.url}hook")
    receiver.status = status
    ada.create(opponents=[invited(bo)])
    deliver()
    deliver(seconds=2)

    assert sorted(one.path for one in receiver.deliveries) == ["/hook"] * 2 + ["/secret"] * pushes
    assert len(bo.read("me/subscriptions/")["results"]) == 2
    line, *_ = [record for record in caplog.records if record.message == "a push failed"]
    assert (line.levelname, line.fields["status"]) == ("WARNING", status)
    assert str(line.fields["subscription_id"]) == subscription["id"]
    assert "secret" not in str(line.fields)
