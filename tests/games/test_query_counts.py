"""How many queries each route makes, which must not grow with a player's history."""

import pytest
from django.db import connection
from django.test import TestCase
from django.test.utils import CaptureQueriesContext

from bergen_core.realtime.topics import topic_versions_of
from games.play.selectors.topic_versions import player_topics
from harness.callers import PASSWORD, ok
from harness.clubs import Society
from harness.scenes import OPEN, invited, played, practice, won_by
from players.models import Rating
from tests.games.database import undone_afterwards

ROUTES = [
    "GET me/",
    "GET me/inbox/",
    "GET me/blocks/",
    "GET me/next-commitment/",
    "GET me/following/",
    "GET clubs/",
    "GET clubs/{club}/members/",
    "GET clubs/{club}/standings/",
    "GET matches/?club={club}",
    "GET tokens/",
    "GET players/Ada/",
    "GET players/Ada/stats/",
    "GET players/Ada/stats/?opponent=Bjørn",
    "GET players/Ada/opponents/",
    "GET players/Ada/insights/",
    "GET stats/",
    "GET players/Ada/records/?include=hands,review",
    "GET players/Ada/ratings/",
    "GET players/Ada/records/",
    "GET leaderboards/duel/",
    "GET matches/",
    "GET matches/?player=me",
    "GET matches/{active}/",
    "GET matches/{active}/?after=0",
    "GET matches/{active}/events/",
    "GET matches/{active}/hint/",
    "GET matches/{finished}/stream/",
    "GET matches/{finished}/replay/",
    "GET matches/{finished}/record/",
    "GET matches/{finished}/picture/",
    "GET matches/{finished}/review/",
    "POST guests/",
    "POST tokens/",
    "POST matches/",
    "POST matches/quick/",
    "POST matches/{waiting}/join/",
    "POST matches/{waiting}/leave/",
    "POST matches/{active}/moves/",
    "POST matches/{active}/resign/",
    "POST matches/{finished}/rematch/",
]
# The token, the match, and on SQLite two statements to save.
MOST_FOR_A_MOVE = 4
BODIES = {
    "POST tokens/": {"username": "Ada", "password": PASSWORD},
    "POST matches/{active}/moves/": {"tile": "1-1"},
}
# These come from the test's own transaction.
UNCOUNTED = ("SAVEPOINT", "RELEASE")


def queries_by_route(anyone, ada, bo, work, size):
    club = Society(ada)
    for _ in range(size):
        other = anyone.sign_up()
        ok(club.join(other))
        ok(ada.request("PUT", f"me/following/{other.username}/"), 204)
        won_by(ada, other)
        won_by(ada, other, club=club.id)
        waiting, active = other.create(opponents=[invited(ada), OPEN]), practice(ada)
        ok(ada.request("PUT", f"me/blocks/{anyone.guest().username}/"), 204)
    finished = played(ada, bo, target=size + 2)
    ada.get(f"matches/{finished['id']}/review/")
    work()
    Rating.objects.update(ranked=True)
    names = {"waiting": waiting["id"], "active": active["id"], "finished": finished["id"]}
    names["club"] = club.id

    counted = {}
    for route in ROUTES:
        method, path = route.format(**names).split()
        with (
            undone_afterwards(),
            CaptureQueriesContext(connection) as queries,
            TestCase.captureOnCommitCallbacks(execute=True),
        ):
            ada.request(method, path, BODIES.get(route)).raise_for_status()
        counted[route] = sum(not query["sql"].startswith(UNCOUNTED) for query in queries)
    return counted


def test_no_route_makes_more_queries_as_the_data_grows(anyone, ada, bo, work):
    with_little = queries_by_route(anyone, ada, bo, work, size=1)
    with_more = queries_by_route(anyone, ada, bo, work, size=5)

    assert with_more == with_little
    assert 0 < with_more["POST matches/{active}/moves/"] <= MOST_FOR_A_MOVE


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL plans by its statistics")
def test_waiting_and_sitting_down_do_not_read_a_players_whole_history(ada, settings):
    settings.RATE_LIMITS = True
    asked = []

    def note(execute, sql, values, *rest):
        asked.append((sql, values))
        return execute(sql, values, *rest)

    with connection.execute_wrapper(note):
        ada.create()
        ada.read("me/inbox/")
        topic_versions_of([player_topics.topic(ada.player["id"])])

    with connection.cursor() as cursor:
        steps = [
            step
            for sql, values in asked
            if sql.startswith("SELECT")
            for *_, step in cursor.execute(f"EXPLAIN QUERY PLAN {sql}", values).fetchall()
        ]
    assert any("own_unfinished" in step for step in steps)
    assert [step for step in steps if "own_matches" in step or "SCAN games_seat" in step] == []
