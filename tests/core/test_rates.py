from types import SimpleNamespace

import httpx
import pytest
from django.test import override_settings

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from games.lobby import limits as lobby_limits
from games.study import limits as study_limits
from harness.callers import PASSWORD, Caller, ok, play_out, refused
from harness.scenes import played
from players.accounts import api as account_views
from players.accounts import services as accounts
from players.models import Player
from tests.games.database import stored


@pytest.fixture
def rate_clock(monkeypatch):
    """Stopped a second into every window, with nothing counted."""
    clock = SimpleNamespace(seconds=10**12, time=lambda: clock.seconds)
    monkeypatch.setattr(rates, "time", clock)
    # Counting anything so far ahead drops every window that earlier tests have used.
    with override_settings(RATE_LIMITS=True):
        rates.spend([(rates.REQUESTS_BY_ADDRESS, "nobody")], uses=0)
    clock.seconds = 3601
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


def test_a_refused_try_counts_against_no_limit(at):
    shared = at("192.0.2.1")

    statuses = [logging_in(shared, "Ada", "guess").status_code for _ in range(60)]

    assert statuses == [401] * 10 + [429] * 50
    ok(logging_in(shared, "Bjørn"), 201)


def test_a_refusal_leaves_what_is_left_and_names_the_longest_wait(at):
    minute, hour = (rates.Rate("a minute", 5, 60), "one"), (rates.Rate("an hour", 5, 3600), "one")
    rates.spend([minute, hour], 3)

    with pytest.raises(Problem) as refusal:
        rates.spend([minute, hour], 3)

    assert refusal.value.retry_after == 3599
    rates.spend([minute, hour], 2)


def guess_from_everywhere(at, username="Ada", tries=40):
    guessers = [at(f"198.51.100.{host}") for host in range(tries)]
    return [logging_in(guesser, username, "guess").status_code for guesser in guessers]


@pytest.mark.parametrize("username", ["Ada", "nobody"])
def test_guesses_at_one_name_are_slowed_across_addresses(at, rate_clock, username):
    assert guess_from_everywhere(at, username) == [401] * 31 + [429] * 9
    ok(logging_in(at("198.51.100.1"), "Bjørn"), 201)

    rate_clock.seconds += 5

    assert guess_from_everywhere(at, username, 3) == [401, 429, 429]


def test_guessers_do_not_shut_the_owner_out(at, rate_clock):
    signed_up_at, logged_in_at, new = at("192.0.2.1"), at("192.0.2.2"), at("192.0.2.3")
    kari = signed_up_at.sign_up("Kari")
    ok(logging_in(logged_in_at, "Kari"), 201)
    guess_from_everywhere(at, "Kari")

    ok(logging_in(signed_up_at, "Kari"), 201)
    ok(logging_in(logged_in_at, "Kari"), 201)
    recased = {"username": "KARI", "current_password": PASSWORD}
    ok(kari.through(at("192.0.2.4")).request("PATCH", "me/", recased))
    wait = int(logging_in(new, "Kari").headers["Retry-After"])
    assert wait <= 5
    rate_clock.seconds += wait
    ok(logging_in(new, "Kari"), 201)


def test_the_admins_login_is_slowed_alike(at, client):
    def logging_in_to_admin(address, password=PASSWORD):
        form = {"username": "admin", "password": password}
        return client.post("/admin/login/", form, REMOTE_ADDR=address)

    Player.objects.create_superuser("admin", PASSWORD)
    assert logging_in_to_admin("192.0.2.1").status_code == 302
    client.logout()

    pages = [logging_in_to_admin(f"198.51.100.{host}", "guess").text for host in range(33)]

    assert ["Too many failed" in page for page in pages] == [False] * 31 + [True] * 2
    assert logging_in_to_admin("192.0.2.1").status_code == 302


def test_a_token_and_many_addresses_are_no_way_round_either(at, ada):
    thieves = [ada.through(at(f"198.51.100.{host}")) for host in range(21)]

    tries = [one.request("DELETE", "me/", {"current_password": "guess"}) for one in thieves]

    assert [one.status_code for one in tries] == [400] * 20 + [429]


def test_ten_places_are_kept_as_digests_until_they_are_old_or_the_account_goes(clock, at, ada, bo):
    for host in range(12):
        ok(logging_in(at(f"192.0.2.{host}")), 201)
    assert len(ada.read("me/export/")["login_places"]) == 10
    assert "192.0.2" not in str(stored())

    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    accounts.clean_up()
    assert len(stored()["LoginPlace"]) == 1
    clock.jump(days=366)
    accounts.clean_up()
    assert stored()["LoginPlace"] == []


def test_nobody_can_hoard_names_by_renaming(at, ada):
    bodies = [{"username": f"ada{number}", "current_password": PASSWORD} for number in range(11)]

    statuses = [ada.request("PATCH", "me/", body).status_code for body in bodies]

    assert statuses == [200] * 10 + [429]
    assert len(ada.read("me/export/")["resting_names"]) == 10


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

    assert [importer.post("records/", record).status_code for _ in range(3)] == [201, 200, 429]


def test_an_address_stores_only_so_much_a_day_whatever_its_accounts(
    at, ada, bo, rate_clock, monkeypatch
):
    match = played(ada, bo, target=8)
    record = ada.see(match, "record")
    lower(monkeypatch, "COPIED_EVENTS", 2 * match["version"], lobby_limits)
    guests = [at("192.0.2.1").guest() for _ in range(3)]

    statuses = [guest.post("records/", record).status_code for guest in (*guests, guests[0])]

    assert statuses == [201, 201, 429, 200]
    ok(at("192.0.2.2").guest().post("records/", record), 201)
    rate_clock.seconds += 3600
    refused(guests[2].post("records/", record), 429, "rate_limited")
    rate_clock.seconds += 24 * 3600
    ok(guests[2].post("records/", record), 201)


def test_playing_on_counts_as_storing(at, ada, bo, monkeypatch):
    match = played(ada, bo, target=8)
    last = ada.see(match, "replay/")["hands"][-1]["steps"][-1]
    lower(monkeypatch, "COPIED_EVENTS", match["version"], lobby_limits)
    body = {"from": {"match_id": match["id"], "seq": last["seq"]}}

    statuses = [at("192.0.2.1").guest().post("matches/", body).status_code for _ in range(2)]

    assert statuses == [201, 429]


def test_reviews_are_limited_by_their_events(at, ada, bo, work, monkeypatch):
    matches = [played(ada, bo, target=8) for _ in range(4)]
    first, second, third, last = [f"matches/{match['id']}/review/" for match in matches]
    events = [match["version"] for match in matches]
    monkeypatch.setattr(study_limits, "MOST_AWAITED_EVENTS", 1)
    lower(monkeypatch, "REVIEWED_EVENTS", sum(events[:3]), study_limits)
    asker, neighbour = ada.through(at("192.0.2.1")), at("192.0.2.1")

    assert [asker.get(path).status_code for path in (first, second, first)] == [202, 429, 202]
    ok(neighbour.get(second), 202)
    work()
    ok(asker.get(third), 202)
    refused(neighbour.get(last), 429, "rate_limited")
    ok(neighbour.get(first))
    ok(at("192.0.2.2").get(last), 202)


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
