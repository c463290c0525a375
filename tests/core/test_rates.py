from types import SimpleNamespace

import httpx
import pytest

from bergen_core.api import rates
from games.lobby import limits as lobby_limits
from players.accounts import views as account_views
from tests.games.scenes import played
from tests.support.callers import PASSWORD, Caller, ok, play_out, refused


@pytest.fixture
def rate_clock(monkeypatch):
    """Stopped a second into every window, with nothing counted."""
    clock = SimpleNamespace(seconds=3601, time=lambda: clock.seconds)
    monkeypatch.setattr(rates, "time", clock)
    monkeypatch.setattr(rates, "_counts", {})
    return clock


@pytest.fixture
def at(ada, bo, django_app, settings, rate_clock):
    """Turns the limits on. `at(address)` is an anonymous caller from there."""
    settings.RATE_LIMITS = True

    def caller(address):
        transport = httpx.WSGITransport(django_app, remote_addr=address)
        return Caller(httpx.Client(transport=transport, base_url="http://testserver/api/v1/"))

    return caller


def lower(monkeypatch, name, limit, module=rates):
    monkeypatch.setattr(module, name, getattr(module, name)._replace(limit=limit))


def logging_in(caller, username="Ada", password=PASSWORD, **options):
    return caller.post("tokens/", {"username": username, "password": password}, **options)


def test_guessing_a_password_is_stopped_until_the_window_ends(at, rate_clock):
    guesser = at("192.0.2.1")
    for count in range(10):
        refused(logging_in(guesser, ["Ada", "ADA"][count % 2], "guess"), 401, "bad_credentials")

    response = logging_in(guesser, headers={"X-Forwarded-For": "192.0.2.9"})

    refused(response, 429, "rate_limited")
    ok(logging_in(guesser, "Bjørn"), 201)
    ok(logging_in(at("192.0.2.2")), 201)
    rate_clock.seconds += int(response.headers["Retry-After"]) - 1
    refused(logging_in(guesser), 429, "rate_limited")
    rate_clock.seconds += 1
    ok(logging_in(guesser), 201)


def test_guessing_across_names_is_stopped_too(at):
    guesser = at("192.0.2.1")

    statuses = [logging_in(guesser, f"name{number}").status_code for number in range(51)]

    assert statuses == [401] * 50 + [429]


def test_a_token_is_no_way_round_the_limit_on_guesses(at, ada):
    guess = {"current_password": "guess"}

    assert [ada.request("DELETE", "me/", guess).status_code for _ in range(11)] == [400] * 10 + [
        429
    ]


def test_good_logins_are_not_counted(at):
    device = at("192.0.2.1")

    assert {logging_in(device).status_code for _ in range(12)} == {201}


def test_new_accounts_are_limited_and_a_refused_one_is_not_counted(at, monkeypatch):
    lower(monkeypatch, "SIGN_UPS", 2, account_views)
    visitor = at("192.0.2.1")
    refused(
        visitor.post("players/", {"username": "Ada", "password": PASSWORD}), 409, "username_taken"
    )
    visitor.sign_up()
    visitor.guest()

    refused(visitor.post("guests/"), 429, "rate_limited")
    ok(at("192.0.2.2").post("guests/"), 201)


def test_imports_are_limited_by_their_moves(at, ada, bo, monkeypatch):
    record = ada.see(played(ada, bo), "record")
    lower(monkeypatch, "IMPORTED_MOVES", 2 * len(record["moves"]), lobby_limits)
    importer = ada.through(at("192.0.2.1"))

    assert [importer.post("records/", record).status_code for _ in range(3)] == [201, 201, 429]


def test_a_token_is_limited_wherever_it_comes_from(at, ada, bo, monkeypatch):
    lower(monkeypatch, "REQUESTS_BY_TOKEN", 3)

    statuses = [ada.through(at(f"192.0.2.{host}")).get("me/").status_code for host in range(4)]

    assert statuses == [200, 200, 200, 429]
    ok(bo.through(at("192.0.2.3")).get("me/"))


@pytest.mark.parametrize(
    ("address", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_an_address_is_limited_whatever_it_asks(at, ada, monkeypatch, address, same, other):
    lower(monkeypatch, "REQUESTS_BY_ADDRESS", 2)
    refused(at(address).get("nowhere/"), 404, "not_found")
    refused(at(address).get("me/", {"Authorization": "Bearer guess"}), 401, "unauthenticated")

    refused(ada.through(at(same)).get("me/"), 429, "rate_limited")
    ok(ada.through(at(other)).get("me/"))


def test_honest_play_is_never_throttled_however_fast(at, ada, bo, monkeypatch):
    lower(monkeypatch, "REQUESTS_BY_TOKEN", 5)
    lower(monkeypatch, "REQUESTS_BY_ADDRESS", 8)

    match = play_out(ada.invite(bo, rules={"target": 10}), [ada, bo])

    assert match["result"]["reason"] == "target"


def test_the_operator_can_turn_the_limits_off(at, ada, settings, monkeypatch):
    lower(monkeypatch, "REQUESTS_BY_TOKEN", 0)
    refused(ada.get("me/"), 429, "rate_limited")

    settings.RATE_LIMITS = False

    ok(ada.get("me/"))
