"""A club's matches and standings."""

from datetime import timedelta

import pytest

from harness.callers import PASSWORD, ok, refused
from harness.clubs import Society
from harness.scenes import cpu, ids, invited, listed, played, won_by
from harness.tournaments import Event
from tests.players.test_scopes import with_scopes


def test_a_closed_clubs_table_is_private_but_open_to_its_members(ada, bo, cy):
    club = Society(ada, bo, cy)
    match = ada.create(club=club.id)
    assert (match["club_id"], match["visibility"], match["rated"]) == (club.id, "private", False)
    assert listed(bo, open=True) == listed(ada, open=True) == [match["id"]]
    assert listed(bo, club=club.id, open=True) == [match["id"]]

    bo.do(match, "join")
    assert (cy.see(match)["status"], cy.see(match)["you"]) == ("active", None)
    assert listed(with_scopes(cy, "history"), club=club.id) == []
    bo.do(match, "resign")

    assert listed(with_scopes(cy, "history"), club=club.id, player="Ada") == [match["id"]]
    assert cy.read("players/Ada/stats/", club=club.id)["wins"] == 1
    assert cy.read("players/Ada/stats/")["matches"] == 0
    assert match["id"] in cy.get("players/Ada/records/", club=club.id).text
    assert bo.read("me/news/")["results"][0]["club_id"] == club.id
    assert ok(bo.send(match, "rematch"), 201)["club_id"] == club.id


def test_only_members_sit_at_an_open_clubs_table(ada, bo, cy):
    club = Society(ada, bo, open=True)
    match = ada.create(club=club.id, turn_seconds=60)
    assert (match["visibility"], match["rated"]) == ("public", True)

    assert (listed(cy, open=True), listed(cy, club=club.id)) == ([], [match["id"]])
    refused(cy.send(match, "join"), 403, "not_member")
    refused(cy.post("matches/", {"club": club.id}), 403, "not_member")
    ok(cy.post("matches/quick/"), 201)
    assert bo.do(match, "join")["status"] == "active"


def test_terms_that_do_not_suit_a_club_are_named(ada, bo, cy):
    club = Society(ada, bo)
    for field, body in [
        ("visibility", {"visibility": "public"}),
        ("visibility", {"visibility": "unlisted"}),
        ("rated", {"rated": True}),
        ("opponents", {"opponents": [cpu()]}),
        ("opponents.1.username", {"opponents": [invited(bo), invited(cy)]}),
    ]:
        problem = refused(ada.post("matches/", {"club": club.id, **body}), 400, "invalid")
        assert [*problem["errors"]] == [field]


def test_standings_are_a_tally_of_its_matches_in_the_period(anyone, ada, bo, cy, clock, work, rng):
    club, di = Society(ada, bo, cy), anyone.sign_up("Dina")
    ok(club.join(di))
    won_by(cy, ada, club=club.id)
    won_by(ada, bo)
    ada.do(ada.create(club=club.id), "leave")
    clock.jump(days=40)
    since = clock.moment - timedelta(days=1)
    won_by(bo, ada, club=club.id)
    won_by(ada, di, club=club.id)
    won_by(bo, di, club=club.id)

    def table(**period):
        rows = club.standings(**period)
        return [(row["rank"], row["username"], row["wins"], row["matches"]) for row in rows]

    assert table() == [(1, "Bjørn", 2, 2), (2, "Cyrus", 1, 1), (3, "Ada", 1, 3), (4, "Dina", 0, 2)]
    assert table(until=since.date()) == [(1, "Cyrus", 1, 1), (2, "Ada", 0, 1)]
    club.leave(bo)
    ok(di.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    assert table(since=since.isoformat()) == [(1, "Bjørn", 2, 2), (2, "Ada", 1, 2)]

    match = played(ada, cy, rng=rng, target=8, club=club.id)
    ada.get(f"matches/{match['id']}/review/")
    work()
    own = next(row for row in club.standings() if row["username"] == "Ada")
    stats = ada.read("players/Ada/stats/", club=club.id)
    assert (own["earned"], own["win_rate"]) == pytest.approx(
        (stats["skill"]["earned"], stats["win_rate"])
    )


def test_a_tournament_is_news_to_the_club_and_its_matches_are_the_clubs(anyone, ada, bo, cy):
    club = Society(ada, bo, open=True)
    event = Event(ada, club=club.id, rated=True, rules={}).enter(ada, bo)
    (told,) = bo.read("me/news/")["results"]
    assert (told["type"], told["club_id"]) == ("club_tournament", club.id)
    refused(event.send(cy, "join"), 403, "not_member")
    assert ids(anyone.read("tournaments/", club=club.id)["results"]) == [event.id]

    club.change(open=False)
    (match,) = event.start().matches()

    assert (match["club_id"], match["visibility"]) == (club.id, "private")
    assert (match["rated"], event.see()["rated"]) == (False, False)
    bo.do(match, "resign")
    assert club.standings()[0]["username"] == "Ada"
