"""What a release is asked before it is frozen: every GET route, repeated keys, and refusals."""

from tests.releases.answers import HOST
from tests.releases.story import OPEN

_MATCH_PARTS = ("", "?after=2", "events/", "replay/", "record/", "hint/")
_LIST_FILTERS = (
    "limit=100",
    *(f"status={status}" for status in ("waiting", "active", "finished", "cancelled")),
    "player=me&limit=5",
    "player=Ada&opponent=Bjørn",
    "player=Ada&opponent=cpu-expert",
    "player=Ada&pool=table",
    "player=Ada&seats=4",
    "player=Ada&since=2020-01-01&until=2999-01-01T00:00:00Z&limit=2",
    "open=true",
    "imported=true",
)
_STATS_FILTERS = ("", "pool=duel", "seats=3", "opponent=cpu-easy", "since=2020-01-01")
_FIRST_PAGES = (
    "matches/?player=Ada&limit=3",
    "matches/?player=Ada&status=finished&limit=3",
    "players/Ada/ratings/?limit=3",
    "leaderboards/duel/?limit=1",
    "tokens/?limit=1",
    "me/blocks/?limit=1",
    "players/?limit=2",
    "records/?limit=2",
    "tournaments/?limit=1",
)


def question(caller, path, method="GET", body=None, key=None):
    return {"caller": caller, "method": method, "path": path, "body": body, "key": key}


def questions_about(story, further):
    """`further` are pairs of a caller and a path."""
    reads = [*_service(), *_players(story), *_matches(story), *_lists(story)]
    return [*reads, *(question(caller, path) for caller, path in further), *_posts(story)]


def _service():
    for path in ("", "rules/", "../../healthz", "no-such-route/", "players/nobody-at-all/"):
        yield question("nobody", path)


def _players(story):
    for name in story.tokens:
        for path in ("me/", "me/inbox/", "me/blocks/", "me/next-commitment/", "tokens/"):
            yield question(name, path)
    for username in (*story.usernames, "Leaver"):
        for part in ("", "ratings/", "ratings/?pool=cpu", "stats/"):
            yield question("nobody", f"players/{username}/{part}")
    for caller in ("nobody", "Ada"):
        for filters in _STATS_FILTERS:
            yield question(caller, f"players/Ada/stats/?{filters}")
    for caller in ("nobody", "Cyrus"):
        yield question(caller, "players/Cyrus/records/")


def _matches(story):
    for match_id, (host, *_) in story.tables.items():
        # A deleted host's token is refused, which `me/` shows well enough.
        seated = "Bjørn" if host == "Leaver" else host
        path = f"matches/{match_id}/"
        yield from (question(seated, path + part) for part in _MATCH_PARTS)
        yield from (question("nobody", path + part) for part in ("", "events/"))
        yield question("Omar", path)
        if match_id in story.reviewed:
            yield question(seated, path + "review/")
        # The stream of any other match would stay open.
        if seated == "Ada":
            yield question(seated, path + "stream/?after=3")


def _lists(story):
    for caller in ("nobody", "Cyrus", "Nora"):
        yield from (question(caller, f"matches/?{filters}") for filters in _LIST_FILTERS)
    for board in ("duel/?limit=100", "table/", "cpu/", "duel/?bots=true", "chess/"):
        yield question("nobody", f"leaderboards/{board}")
    for path in _FIRST_PAGES:
        yield question("Ada", path)
        second_page = story.callers["Ada"].read(path)["next"]
        assert second_page, f"the story gives {path} no second page"
        yield question("Ada", second_page.removeprefix(f"http://{HOST}/api/v1/"))


def _posts(story):
    """None of these changes anything."""
    for name, path, body, key in story.keyed_requests:
        yield question(name, path, "POST", body, key)
    name, path, _, key = story.keyed_requests[0]
    yield question(name, path, "POST", {"rated": False}, key)
    for match_id, (host, *_) in story.tables.items():
        yield question(host, f"matches/{match_id}/moves/", "POST", {"type": "pass", "version": 0})
    finished = f"matches/{story.reviewed[0]}/"
    for caller, path, body in (
        ("nobody", "matches/", {}),
        ("nobody", "players/", {"username": "ADA", "password": "a second Ada's"}),
        ("nobody", "players/", {"username": "x", "password": "short"}),
        ("nobody", "tokens/", {"username": "Ada", "password": "not the password"}),
        ("Ada", "matches/", {"opponents": [OPEN], "visibility": "private"}),
        ("Ada", "matches/", {"rules": {"target": 0}, "colour": "red"}),
        ("Ada", "records/", {"format": "chess/1"}),
        ("Ada", "rules/", {}),
        ("Ada", finished + "moves/", {"tile": "7-7"}),
        ("Omar", finished + "resign/", None),
        ("Omar", finished + "join/", None),
        ("Robo", "matches/", {"opponents": [{"kind": "invite", "username": "Ada"}]}),
    ):
        yield question(caller, path, "POST", body)
