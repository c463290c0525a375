"""The routes. No task is run here, so nothing is sent."""

import pytest

from harness.callers import PASSWORD, ok, refused
from harness.receivers import subscribe
from harness.scenes import invited
from players.models import Notification, Subscription
from tests.players.notifications.browsers import BROWSER_KEYS
from tests.players.test_scopes import with_scopes

URL = "https://receiver.invalid/hook"
WEBHOOK = {"kind": "webhook", "url": URL}
PUSH = {"kind": "web_push", "endpoint": URL, "expirationTime": None, "keys": BROWSER_KEYS}


def listed(caller):
    return caller.read("me/subscriptions/")["results"]


def test_a_webhooks_secret_is_shown_once(ada):
    made = subscribe(ada, f" {URL}\n")
    assert made.pop("secret").startswith("whsec_")
    assert listed(ada) == ada.read("me/export/")["subscriptions"] == [made]
    assert made | {"id": None} == WEBHOOK | {
        "id": None,
        "types": ["invited", "match_started", "your_turn", "time_low", "match_ended"],
        "delay_seconds": 0,
        "failing_since": None,
    }


def test_a_browsers_subscription_is_taken_as_it_is_and_only_once(ada):
    ok(ada.post("me/subscriptions/", PUSH), 201)
    padded = {"keys": {**BROWSER_KEYS, "auth": BROWSER_KEYS["auth"] + "=="}}
    again = ok(ada.post("me/subscriptions/", PUSH | padded | {"types": ["Your_Turn"] * 2}), 201)
    assert again.pop("secret") is None
    assert (again["url"], again["delay_seconds"], again["types"]) == (URL, 30, ["your_turn"])
    assert listed(ada) == [again]


@pytest.mark.parametrize(
    ("body", "wrong"),
    [
        ({}, "kind"),
        ({"kind": "webhook"}, "url"),
        (WEBHOOK | {"url": URL + "x" * 2000}, "url"),
        (WEBHOOK | {"keys": BROWSER_KEYS}, "keys"),
        (WEBHOOK | {"types": []}, "types"),
        (WEBHOOK | {"types": ["moved"]}, "types.0"),
        (WEBHOOK | {"delay_seconds": -1}, "delay_seconds"),
        (WEBHOOK | {"delay_seconds": 86_401}, "delay_seconds"),
        ({"kind": "web_push", "endpoint": URL}, "keys"),
        (PUSH | {"endpoint": "http://receiver.invalid/"}, "endpoint"),
        (PUSH | {"keys": BROWSER_KEYS | {"auth": "æøå"}}, "keys.auth"),
        (PUSH | {"keys": BROWSER_KEYS | {"p256dh": "B" + "A" * 86}}, "keys.p256dh"),
    ],
)
def test_a_wrong_field_is_named(ada, body, wrong):
    assert [*refused(ada.post("me/subscriptions/", body), 400, "invalid")["errors"]] == [wrong]
    assert listed(ada) == []


def test_a_token_sees_and_ends_only_its_own(ada, bo):
    path = f"me/subscriptions/{subscribe(ada, URL)['id']}/"
    for other in (bo, with_scopes(ada, "play")):
        assert listed(other) == []
        refused(other.request("DELETE", path), 404, "not_found")
    ok(ada.request("DELETE", path), 204)
    assert listed(ada) == []


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("DELETE", "tokens/current/", None),
        ("DELETE", "me/", {"current_password": PASSWORD}),
    ],
)
def test_it_ends_with_its_token_and_takes_its_outbox_along(ada, bo, method, path, body):
    subscribe(ada, URL)
    bo.create(opponents=[invited(ada)])
    assert Notification.objects.exists()
    ok(ada.request(method, path, body), 204)
    assert (Subscription.objects.count(), Notification.objects.count()) == (0, 0)


def test_a_token_and_a_player_may_have_only_so_many(ada, settings):
    *three, fourth = [with_scopes(ada, "play") for _ in range(4)]
    settings.RATE_LIMITS = True
    for token in three:
        for _ in range(10):
            subscribe(token, URL)
        refused(token.post("me/subscriptions/", WEBHOOK), 409, "too_many_subscriptions")
    refused(fourth.post("me/subscriptions/", WEBHOOK), 409, "too_many_subscriptions")


def test_subscribing_is_rate_limited(ada, settings):
    settings.RATE_LIMITS = True
    # Twice the limit, in case the window turns meanwhile.
    statuses = (ada.post("me/subscriptions/", PUSH).status_code for _ in range(121))
    assert 429 in statuses


def test_the_push_key_is_made_once(anyone):
    first, second = (anyone.read("rules/")["features"] for _ in range(2))
    assert first == second
    assert (first["email"], len(first["web_push_key"])) == (False, 87)
