import html
import re

import pytest
from django.test import Client

from games.models import Match
from players.models import Player, Token
from tests.support.callers import PASSWORD, ok, play_out, refused

PLAYERS, MATCHES = "/admin/players/player/", "/admin/games/match/"
NEW_PASSWORD = "a quite different phrase"


def log_in(username, password=PASSWORD, **options):
    browser = Client(**options)
    return browser, browser.post("/admin/login/", {"username": username, "password": password})


def text(response):
    assert response.status_code == 200
    return response.content.decode()


def results(response):
    return {str(row) for row in response.context["cl"].result_list}


def log_in_to_api(caller, password):
    return caller.http.post("tokens/", json={"username": caller.username, "password": password})


@pytest.fixture
def operator(db):
    Player.objects.create_superuser("Olga", PASSWORD)
    browser, response = log_in("olga")
    assert response.status_code == 302
    return browser


def test_only_operators_get_in(operator, ada, bo):
    match = ada.invite(bo)
    assert "Matches" in text(operator.get("/admin/"))
    for browser, response in (log_in("Ada"), log_in("Olga", "wrong"), log_in("Olga", "")):
        assert "error" in text(response)
        for page in (f"{PLAYERS}{bo.player['id']}/ban/", f"{MATCHES}{match['id']}/cancel/"):
            assert browser.post(page).url.startswith("/admin/login/")
    assert bo.see(match)["status"] == "active"


def test_an_operation_needs_a_post_with_the_csrf_token(operator, ada):
    page = f"{PLAYERS}{ada.player['id']}/ban/"
    assert "Confirm" in text(operator.get(page))
    operator.handler.enforce_csrf_checks = True
    assert operator.post(page).status_code == 403
    ok(ada.get("me/"))


def test_failed_logins_share_the_apis_limit(operator, anyone, settings, monkeypatch):
    settings.RATE_LIMITS = True
    # Held still, so that no window of the limit ends during the test.
    monkeypatch.setattr("bergen_core.api.rates.time.time", lambda: 1_000_000.0)
    for _ in range(10):
        assert "Please enter the correct" in text(log_in("Olga", "wrong")[1])
    assert "Too many failed logins" in text(log_in("Olga")[1])
    refused(anyone.post("tokens/", {"username": "Olga", "password": PASSWORD}), 429, "rate_limited")


def test_players_and_matches_are_found_by_name_or_id(operator, ada, bo, cy):
    duel, alone = ada.invite(bo, visibility="private")["id"], cy.create()["id"]
    for term in ("BJØR", bo.player["id"]):
        assert results(operator.get(PLAYERS, {"q": term})) == {"Bjørn"}
    for term in ("bjørn", bo.player["id"], duel):
        assert results(operator.get(MATCHES, {"q": term})) == {duel}
    assert results(operator.get(MATCHES)) == {duel, alone}
    assert results(operator.get(MATCHES, {"visibility": "public"})) == {alone}
    assert results(operator.get(MATCHES, {"q": "nobody"})) == set()
    assert operator.get(PLAYERS, {"q": "a\0b"}).status_code < 500


def test_a_ban_shuts_a_player_out_until_it_is_lifted(operator, ada):
    page = f"{PLAYERS}{ada.player['id']}/"
    assert "Ban: done" in text(operator.post(f"{page}ban/", follow=True))
    refused(ada.get("me/"), 401, "unauthenticated")
    refused(log_in_to_api(ada, PASSWORD), 401, "bad_credentials")
    assert "Unban: done" in text(operator.post(f"{page}unban/", follow=True))
    ok(log_in_to_api(ada, PASSWORD), 201)
    assert re.search("Olga.*Ban.*Olga.*Unban", text(operator.get(f"{page}history/")), re.DOTALL)


def test_a_reset_password_is_checked_and_revokes_tokens(operator, ada):
    page = f"{PLAYERS}{ada.player['id']}/reset-password/"
    assert "too common" in text(operator.post(page, {"password": "password"}))
    ok(ada.get("me/"))
    assert "done" in text(operator.post(page, {"password": NEW_PASSWORD}, follow=True))
    refused(ada.get("me/"), 401, "unauthenticated")
    refused(log_in_to_api(ada, PASSWORD), 401, "bad_credentials")
    ok(log_in_to_api(ada, NEW_PASSWORD), 201)


def test_an_operators_own_password_is_reset_the_same_way(operator):
    assert "Reset password: Olga" in text(operator.get("/admin/password_change/", follow=True))


def test_cancelling_ends_a_match_unrated_and_only_once(operator, ada, bo, work):
    match = ada.invite(bo)
    page = f"{MATCHES}{match['id']}/cancel/"
    assert "Cancel: done" in text(operator.post(page, follow=True))
    work()
    cancelled = ada.see(match)
    assert (cancelled["status"], cancelled["result"]["reason"]) == ("cancelled", "cancelled")
    assert ada.read("me/")["ratings"]["duel"] is None
    assert "no longer possible" in text(operator.post(page, follow=True))
    assert ada.see(match) == cancelled


def test_nothing_is_added_edited_or_deleted_directly(operator, ada):
    match = ada.create()
    for listing, key in ((PLAYERS, ada.player["id"]), (MATCHES, match["id"])):
        for page in ("add/", f"{key}/change/", f"{key}/delete/"):
            assert operator.post(listing + page, {"post": "yes"}).status_code == 403
        operator.post(listing, {"action": "delete_selected", "_selected_action": key, "post": "1"})
    assert ada.see(match)["version"] == match["version"]


def test_no_page_shows_a_secret(operator, ada, bo):
    match = ada.invite(bo)
    mover = (ada, bo)[match["turn"]]
    led = mover.see(match)["you"]["legal_moves"][0]
    mover.do(match, "moves", led)
    pages = [PLAYERS, MATCHES, f"{PLAYERS}{ada.player['id']}/", f"{MATCHES}{match['id']}/"]
    shown = html.unescape("".join(text(operator.get(page, follow=True)) for page in pages))
    assert set(re.findall(r"(?<![\w-])[0-6]-[0-6](?![\w-])", shown)) == {led["tile"]}
    secrets = [Match.objects.get().seed, ada.token, Token.digest_of(ada.token)]
    for secret in [*secrets, *Player.objects.values_list("password", flat=True)]:
        assert secret not in shown


@pytest.mark.parametrize(
    "query",
    [
        f"{MATCHES}?seed__startswith=a",
        f"{MATCHES}?snapshot__contains=6-6",
        f"{MATCHES}?hands__deal__startswith=a",
        f"{PLAYERS}?password__startswith=a",
    ],
)
def test_no_filter_spells_out_a_secret(operator, query):
    assert operator.get(query).status_code == 400


def test_an_imported_name_stays_text(operator, ada, bo):
    match = play_out(ada.invite(bo, rules={"target": 1}), [ada, bo])
    record = ada.see(match, "record/")
    record["seats"][0]["username"] = "<b>bold</b>"
    imported = ok(ada.post("records/", record), 201)
    for page in (MATCHES, f"{MATCHES}{imported['id']}/change/"):
        shown = text(operator.get(page))
        assert "&lt;b&gt;bold" in shown
        assert "<b>bold" not in shown
