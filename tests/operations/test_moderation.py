import json
import re
from collections import defaultdict
from datetime import timedelta

import pytest

from bergen_core.times import now
from games import tasks
from harness.callers import PASSWORD, Caller, ok, play_out, refused
from harness.clubs import Society
from harness.receivers import subscribe
from harness.routes import routes
from harness.scenes import NO_SUCH_ID, deal_of, ids, played, won_by, won_in_play
from harness.tournaments import Event
from players.models import Rating
from tests.games.database import stored
from tests.operations.admin import PLAYERS, REPORTS, log_in_to_api, report, results, text, words

NEXT_WEEK = (now() + timedelta(weeks=1)).isoformat()
CONFIRMED = {"current_password": PASSWORD}


def operate(operator, player, slug, **fields):
    return words(operator.post(f"{PLAYERS}{player.player['id']}/{slug}/", fields, follow=True))


def token_for_leaving(player):
    body = {"username": player.username, "password": PASSWORD, "scopes": ["account"]}
    return Caller(player.http, ok(player.http.post("tokens/", json=body), 201)["token"])


def test_a_reported_name_is_replaced_everywhere_and_rests_for_its_owner_too(operator, anyone, bo):
    rude = anyone.sign_up("Rudeword")
    finished, running = won_by(rude, bo), rude.invite(bo)
    named, cheated = report(bo, rude, reason="name"), report(bo, rude)

    assert "Rename: done" in text(
        operator.post(f"{named}rename/", {"username": "p1x"}, follow=True)
    )

    for path in ("players/", "records/", "matches/", f"matches/{finished['id']}/replay/"):
        assert "Rudeword" not in anyone.get(path).text
    assert bo.see(running)["seats"][0]["username"] == rude.read("me/")["username"] == "p1x"
    refused(anyone.get("players/Rudeword/"), 404, "not_found")
    refused(
        rude.request("PATCH", "me/", {"username": "RUDEWORD", **CONFIRMED}), 409, "username_taken"
    )
    assert results(operator.get(REPORTS)) == {"p1x, for cheating"}
    assert "renamed" in words(operator.get(f"{named}change/"))
    assert "Dismiss" in words(operator.get(f"{cheated}change/"))
    ok(log_in_to_api(rude, PASSWORD), 201)
    refused(log_in_to_api(rude, "wrong"), 401, "bad_credentials")


@pytest.mark.parametrize(
    ("name", "why"),
    [("ADA", "the name that they have"), ("bjørn", "is taken"), ("a b", "holds only letters")],
)
def test_a_rename_is_checked_as_any_name_is(operator, ada, bo, name, why):
    assert why in operate(operator, ada, "rename", username=name)
    assert ada.read("me/")["username"] == "Ada"


@pytest.mark.parametrize("is_banned", [False, True])
def test_erasing_leaves_no_name_and_no_open_report(operator, anyone, bo, is_banned):
    rude = anyone.sign_up("Rudeword")
    match = rude.invite(bo)
    Event(rude, name="Rudeword", starts_at=NEXT_WEEK).enter(bo)
    report(bo, rude, text="Rudeword is rude")
    if is_banned:
        operate(operator, rude, "ban")

    assert "Erase: done" in operate(operator, rude, "erase")

    assert "rudeword" not in repr(stored()).lower()
    assert bo.see(match)["result"]["winner"] == 1
    assert anyone.read("tournaments/")["results"] == []
    assert results(operator.get(REPORTS)) == set()


def test_a_ban_settles_reports_and_takes_their_words_out_of_the_lists(
    operator, anyone, ada, bo, cy
):
    soon = {"starts_at": NEXT_WEEK, "repeat": "weekly", "time_zone": "UTC"}
    waiting = Event(ada, name="Buy pills", **soon).enter(bo)
    running = Event(ada, name="Buy more pills").enter(bo, cy).start()
    Society(ada, name="Pills club", open=True)
    report(bo, ada)

    operate(operator, ada, "ban")

    assert results(operator.get(REPORTS)) == set()
    assert anyone.read("tournaments/")["results"] == anyone.read("clubs/")["results"] == []
    assert waiting.see(bo)["cancel_reason"] == "account_closed"
    assert ids(cy.read("tournaments/", status="active")["results"]) == [running.id]
    operator.post(f"/admin/games/tournament/{running.id}/rename/", {"name": "A tournament"})
    assert running.see(cy)["name"] == "A tournament"


def test_a_banned_player_is_told_and_can_only_take_their_data_and_leave(
    operator, anyone, ada, bo, settings
):
    settings.CONTACT = "help@example.org"
    private = won_by(ada, bo, visibility="private")
    operate(operator, ada, "ban")

    assert "help@example.org" in refused(log_in_to_api(ada, PASSWORD), 403, "banned")["detail"]
    assert anyone.read("players/Ada/")["banned"]
    leaving = token_for_leaving(ada)
    records = leaving.get(leaving.read("me/export/")["links"]["records"])
    assert json.loads(records.text)["id"] == private["id"]
    allowed = {("GET", "me/export/"), ("DELETE", "me/"), ("DELETE", "tokens/current/")}
    for method, path, _ in routes():
        if (method, path.removeprefix("/api/v1/")) not in allowed:
            filled = path.format_map(defaultdict(lambda: NO_SUCH_ID, seq=1, username="Bjørn"))
            refused(leaving.request(method, f"http://testserver{filled}"), 403, "banned")

    refused(leaving.request("DELETE", "me/", {"current_password": "wrong"}), 400, "invalid")
    ok(leaving.request("DELETE", "me/", CONFIRMED), 204)
    refused(log_in_to_api(ada, PASSWORD), 401, "bad_credentials")


def test_leaving_puts_none_of_a_banned_players_words_back_in_the_lists(
    operator, anyone, ada, bo, cy
):
    club = Society(ada, bo, open=True)
    Event(ada, name="Pills for the club", club=club.id, starts_at=NEXT_WEEK)
    Event(ada, name="Pills, begun").enter(bo, cy).start()
    Event(ada, name="Pills, called off").do(ada, "cancel")
    operate(operator, ada, "ban")
    assert "Pills" not in anyone.get("tournaments/").text
    assert bo.read(club.path)["invite"] != club.invite

    ok(token_for_leaving(ada).request("DELETE", "me/", CONFIRMED), 204)

    assert "Pills" not in anyone.get("tournaments/").text


def test_earlier_names_are_barred_too_until_an_operator_gives_one_back(operator, ada):
    ok(ada.request("PATCH", "me/", {"username": "Adeline", **CONFIRMED}))
    operate(operator, ada, "rename", username="p1x")
    refused(ada.request("PATCH", "me/", {"username": "Ada", **CONFIRMED}), 409, "username_taken")
    assert "Rename: done" in operate(operator, ada, "rename", username="Adeline")


def test_a_token_for_leaving_gains_nothing_when_the_ban_is_lifted(operator, ada):
    operate(operator, ada, "ban")
    leaving = token_for_leaving(ada)
    operate(operator, ada, "unban")
    refused(leaving.get("me/"), 401, "unauthenticated")


def test_ratings_that_were_given_are_listed_and_those_that_were_won_are_not(
    operator, anyone, ada, bo, cy, work, clock
):
    veterans = [anyone.sign_up() for _ in range(2)]
    for _ in range(10):
        won_in_play(*veterans)
    clock.jump(days=8)

    def wins_in_play(winner, loser):
        while True:
            match = play_out(winner.invite(loser, rules={"preset": "short"}), [winner, loser])
            if match["result"]["winner"] == 0:
                return

    won_in_play(ada, veterans[0])
    wins_in_play(bo, anyone.sign_up("Puppet"))
    wins_in_play(cy, veterans[0])
    work()
    Rating.objects.filter(player__username__in=["Ada", "Bjørn", "Cyrus"]).update(ranked=True)

    page = words(operator.get("/admin/doubtful-ratings/"))

    assert re.search(r"Adaduel\d+100%0%", page)
    assert re.search(r"Bjørnduel\d+0%100%Puppet", page)
    assert "Cyrus" not in page


def test_the_first_page_says_how_the_site_is_doing(
    operator, ada, bo, clock, mailbox, receiver, deliver
):
    def first_page():
        return words(operator.get("/admin/"))

    tasks.clean_up.run()
    clock.run(days=2)
    assert first_page().count("Needs you") == (1 if "pg_dump" not in first_page() else 0)
    played(ada, bo, visibility="private")
    won_by(ada, bo)
    report(ada, bo)
    mailbox.refusal = "550 no"
    ok(ada.request("PUT", "me/email/", {"email": "ada@example.org", **CONFIRMED}), 202)
    receiver.status = 500
    subscribe(bo, receiver.url)
    ada.invite(bo)
    deliver()
    ada.create(deals=[deal_of("1-2 1-3 1-4 1-5 1-6 2-3", "0-0")])
    tasks.clean_up.run()
    clock.jump(seconds=10)

    page = first_page()

    assert "Needs you. 1 open, the oldest for 0 minutes" in page
    assert "The sweep is not running" in page
    assert "Overdue CPU turns: 1" in page
    assert "1 given up in the last day, and 0 being tried again" in page
    assert "SMTPRecipientsRefused 550" in page
    assert "Webhooks Needs you. 1 of 1 subscriptions failing" in page
    assert re.search(r"takes [\d.]+ [KM]B, and grows by [\d.]+ \w+ a day", page)
    assert "May 3, 2030022" in page
