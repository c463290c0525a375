import html
import re

import pytest

from games.models import Match
from games.reports import evidence as evidence
from harness.callers import PASSWORD, ok, play_out, refused
from harness.scenes import played, resigned_to_cpu, won_by
from players.models import Player, Token
from tests.operations.admin import (
    MATCHES,
    PLAYERS,
    REPORTS,
    log_in,
    log_in_to_api,
    report,
    results,
    text,
    words,
)

NEW_PASSWORD = "a quite different phrase"


def twice(password):
    return {"password": password, "confirmation": password}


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
    refused(log_in_to_api(ada, PASSWORD), 403, "banned")
    assert "Unban: done" in text(operator.post(f"{page}unban/", follow=True))
    ok(log_in_to_api(ada, PASSWORD), 201)
    assert re.search("Olga.*Ban.*Olga.*Unban", text(operator.get(f"{page}history/")), re.DOTALL)


def test_a_reset_password_is_checked_and_revokes_tokens(operator, ada):
    page = f"{PLAYERS}{ada.player['id']}/reset-password/"
    assert "too common" in text(operator.post(page, twice("password")))
    mistyped = twice(NEW_PASSWORD) | {"confirmation": NEW_PASSWORD + "!"}
    assert "differ" in text(operator.post(page, mistyped))
    ok(ada.get("me/"))
    assert "done" in text(operator.post(page, twice(NEW_PASSWORD), follow=True))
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


def test_the_last_operator_cannot_be_banned(operator):
    page = f"{PLAYERS}{Player.objects.named('Olga').pk}/ban/"
    assert "last operator" in text(operator.post(page))

    second = Player.objects.create_superuser("Oscar", PASSWORD)

    assert "Ban: done" in text(operator.post(f"{PLAYERS}{second.pk}/ban/", follow=True))
    assert "last operator" in text(operator.post(page))


def test_a_reset_lifts_the_lock_out_of_failed_logins(operator, ada, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr("bergen_core.api.rates.time.time", lambda: 2_000_000.0)
    for _ in range(10):
        log_in_to_api(ada, "forgotten")
    refused(log_in_to_api(ada, PASSWORD), 429, "rate_limited")

    operator.post(f"{PLAYERS}{ada.player['id']}/reset-password/", twice(NEW_PASSWORD))

    ok(log_in_to_api(ada, NEW_PASSWORD), 201)


def test_recent_actions_name_what_was_done_to_whom_until_they_are_deleted(operator, ada, bo):
    operator.post(f"{MATCHES}{ada.invite(bo)['id']}/cancel/")
    operator.post(f"{PLAYERS}{ada.player['id']}/take-off-leaderboards/")

    shown = words(operator.get("/admin/"))

    assert "Cancel: match of Ada, Bjørn" in shown
    assert "Take off leaderboards: Ada" in shown
    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    assert "Ada" not in words(operator.get("/admin/"))


def test_a_report_stands_beside_its_evidence(operator, ada, bo, cy, work):
    for loser in (bo, bo, cy):
        won_by(ada, loser)
    resigned_to_cpu(ada)
    match = played(ada, cy, target=15)
    page = report(cy, ada, match_id=match["id"], text="<b>Too</b> good")
    ok(ada.request("PATCH", "me/", {"username": "Adele", "current_password": PASSWORD}))

    operator.post(f"{page}review-their-matches/")
    work()

    wins = 3 + (match["result"]["winner"] == 0)
    accuracy = ada.read("players/Adele/stats/")["skill"]["accuracy"]
    for shown in (words(operator.get(REPORTS)), words(operator.get(page, follow=True))):
        assert "Adele, for cheating" in shown
        assert f"Won {wins} of 5, 3 by forfeit, 2 against Bjørn, 1 against Cyrus." in shown
        assert f"Accuracy {accuracy:.1f} in 1 reviewed, beside expert's 100." in shown
    assert "<b>Too</b> good" in shown


def test_matches_that_cost_nothing_push_no_evidence_out(operator, ada, bo, cy, monkeypatch):
    monkeypatch.setattr(evidence, "RECENT_MATCHES", 2)
    for _ in range(2):
        won_by(ada, bo)
    for _ in range(3):
        terms = {"name": "Alone", "format": "round_robin", "rated": False}
        cup = ok(ada.post("tournaments/", terms), 201)
        Match.objects.filter(pk=resigned_to_cpu(ada, rated=False)["id"]).update(
            tournament=cup["id"], tournament_round=1
        )
    for terms in ({"visibility": "private"}, {"visibility": "unlisted"}, {"rated": False}):
        won_by(bo, ada, **terms)

    shown = words(operator.get(report(cy, ada), follow=True))

    assert "Won 2 of 4, 2 by forfeit, 2 against Bjørn." in shown


def test_a_report_leaves_the_queue_when_it_is_settled(operator, anyone, ada, bo, cy):
    dismissed, unranked, banned = (report(ada, one) for one in (bo, bo, cy))
    report(bo, cy, reason="name")

    operator.post(f"{dismissed}dismiss/")
    assert not Player.objects.named("Bjørn").off_leaderboards
    operator.post(f"{unranked}take-off-leaderboards/")
    assert results(operator.get(REPORTS)) == {"Cyrus, for cheating", "Cyrus, for name"}
    operator.post(f"{banned}ban/")

    assert results(operator.get(REPORTS)) == set()
    assert len(operator.get(REPORTS, {"settled": "yes"}).context["cl"].result_list) == 4
    assert Player.objects.named("Bjørn").off_leaderboards
    refused(cy.get("me/"), 401, "unauthenticated")
