"""How many queries each route makes, which must not grow with a player's history."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from players.models import Rating
from tests.games.database import undone_afterwards
from tests.games.scenes import OPEN, invited, played, practice, won_by
from tests.support.callers import PASSWORD, ok

# With a token, whose look-up is one of them unless it is read with a match.
QUERIES = {
    "GET me/": 2,
    "GET me/inbox/": 5,
    "GET me/blocks/": 3,
    "GET me/next-commitment/": 4,
    "GET tokens/": 2,
    "GET players/Ada/": 3,
    "GET players/Ada/stats/": 3,
    "GET players/Ada/stats/?opponent=Bjørn": 5,
    "GET players/Ada/ratings/": 3,
    "GET players/Ada/records/": 7,
    "GET leaderboards/duel/": 2,
    "GET matches/": 6,
    "GET matches/?player=me": 4,
    "GET matches/{active}/": 1,
    "GET matches/{active}/?after=0": 2,
    "GET matches/{active}/events/": 2,
    "GET matches/{active}/hint/": 1,
    "GET matches/{finished}/stream/": 2,
    "GET matches/{finished}/replay/": 3,
    "GET matches/{finished}/record/": 3,
    "GET matches/{finished}/review/": 2,
    "POST guests/": 4,
    "POST tokens/": 4,
    "POST matches/": 14,
    "POST matches/quick/": 12,
    "POST matches/{waiting}/join/": 8,
    "POST matches/{waiting}/leave/": 7,
    "POST matches/{active}/moves/": 2 if connection.vendor == "postgresql" else 3,
    "POST matches/{active}/resign/": 10,
    "POST matches/{finished}/rematch/": 11,
}
BODIES = {
    "POST tokens/": {"username": "Ada", "password": PASSWORD},
    "POST matches/{active}/moves/": {"tile": "1-1"},
}
# Savepoints come from the test's own transaction, and only PostgreSQL takes locks.
UNCOUNTED = ("SAVEPOINT", "RELEASE", "SELECT 1 FROM", "SELECT pg_advisory")


@pytest.mark.parametrize("size", [1, 5])
def test_the_number_of_queries_on_each_route(anyone, ada, bo, work, size):
    for _ in range(size):
        other = anyone.sign_up()
        won_by(ada, other)
        waiting, active = other.create(opponents=[invited(ada), OPEN]), practice(ada)
        ok(ada.request("PUT", f"me/blocks/{anyone.guest().username}/"), 204)
    finished = played(ada, bo, target=size + 2)
    ada.get(f"matches/{finished['id']}/review/")
    work()
    Rating.objects.update(ranked=True)
    names = {"waiting": waiting["id"], "active": active["id"], "finished": finished["id"]}

    counted = {}
    for route in QUERIES:
        method, path = route.format(**names).split()
        with undone_afterwards(), CaptureQueriesContext(connection) as queries:
            ada.request(method, path, BODIES.get(route)).raise_for_status()
        counted[route] = sum(not query["sql"].startswith(UNCOUNTED) for query in queries)

    assert counted == QUERIES
