"""Outsiders are given the same bytes whether or not a closed club has a life inside it."""

import re

import pytest

from harness.callers import ok
from harness.clubs import Society
from harness.routes import routes
from harness.scenes import NO_SUCH_ID, OPEN, played
from harness.tournaments import Event
from tests.games.database import undone_afterwards

FILTERED = ["matches/", "records/", "tournaments/", "clubs/", "players/Ada/records/"]
FILTERED += ["players/Ada/stats/", "players/Ada/insights/"]
# These change by being read.
UNSTEADY = re.compile("/puzzles/next/|/schema/|/rules/")


def all_that_is_seen(outsider, club, match_ids, tournament_id):
    """Every route of the API, every filter and every shared page, with the ids masked."""
    asked = []
    for match_id in match_ids:
        names = {"club_id": club.id, "match_id": match_id, "tournament_id": tournament_id}
        names |= {"username": "Ada", "player_id": club.founder.player["id"], "seq": 4}
        for method, path, _ in routes():
            url = re.sub("{(.*?)}", lambda name, by=names: str(by.get(name[1], NO_SUCH_ID)), path)
            is_about_it = any(key in url for key in (club.id, match_id, tournament_id))
            if (method == "GET" or is_about_it) and not UNSTEADY.search(url):
                asked.append((method, f"http://testserver{url}"))
        pages = (f"m/{match_id}", f"m/{match_id}/4", f"t/{tournament_id}", f"c/{club.id}", "p/Ada")
        asked += [("GET", f"http://testserver/{page}") for page in pages]
    filters = [f"club={club.id}", f"tournament={tournament_id}", "open=true", "player=Ada"]
    filters += ["opponent=Bjørn", "organiser=Ada", "q=thursday", f"club={club.id}&status=finished"]
    asked += [("GET", f"{path}?{query}") for path in FILTERED for query in filters]

    seen = []
    for method, url in dict.fromkeys(asked):
        with undone_afterwards():
            answer = outsider.request(method, url)
        said = f"{method} {url} {answer.status_code} {answer.text}"
        seen.append(re.sub("|".join([*match_ids, tournament_id]), "ID", said))
    return seen


@pytest.mark.parametrize("who", ["anonymous", "stranger", "removed"])
def test_nothing_inside_a_closed_club_shows_outside_it(anyone, ada, bo, cy, clock, work, rng, who):
    club, outsider = Society(ada), anyone if who == "anonymous" else cy
    di = anyone.sign_up("Dina")
    event = Event(ada, club=club.id, description="secret")
    if who == "removed":
        ok(club.join(cy))
        event.enter(cy)
        club.remove(cy)
    *unused, no_tournament = (NO_SUCH_ID.replace("4000", f"400{number}") for number in (1, 2, 3, 4))
    for online in (bo, di):
        online.read("me/")
    outsider.get("me/next-commitment/")
    outsider.get("me/news/")
    while_empty = all_that_is_seen(outsider, club, unused, no_tournament)

    for member in (bo, di):
        ok(club.join(member))
    club.change(description="We meet on Thursdays")
    finished = played(ada, bo, rng=rng, club=club.id)
    waiting = ada.create(club=club.id, opponents=[OPEN])
    (running,) = event.enter(ada, bo).start().matches()
    ok(ada.request("PATCH", event.path, {"name": "Renamed"}))
    Event(ada, club=club.id)
    ok(ada.send(running, "remarks", {"phrase": "hello"}), 201)
    work()
    match_ids = [match["id"] for match in (finished, waiting, running)]

    assert all_that_is_seen(outsider, club, match_ids, event.id) == while_empty
    to_a_member = "".join(all_that_is_seen(di, club, match_ids, event.id))
    assert all(part in to_a_member for part in ("Thursdays", "Renamed", "replay/ 200"))
