"""An exchange that meets whatever would end its token, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from harness.callers import PASSWORD, Caller, ok, refused
from harness.oauth import Flow, register
from harness.processes import eventually

WAITING = """SELECT count(*) FROM pg_stat_activity
    WHERE wait_event_type = 'Lock' AND datname = current_database()"""


def close_account(player):
    return player.request("DELETE", "me/", {"current_password": PASSWORD})


ENDINGS = {
    "the player's deletion": lambda player, owner, app: close_account(player),
    "the owner's deletion": lambda player, owner, app: close_account(owner),
    "the app's deletion": lambda player, owner, app: owner.request("DELETE", f"apps/{app}/"),
    "disconnecting": lambda player, owner, app: player.request("DELETE", f"me/connections/{app}/"),
}


@pytest.mark.parametrize("ends_first", [True, False])
@pytest.mark.parametrize("ending", ENDINGS)
def test_neither_fails_and_no_token_is_left(cluster, ending, ends_first):
    player, owner = (Caller.at(cluster[0].url).sign_up() for _ in range(2))
    app = ok(register(owner), 201)["client_id"]
    flow = Flow(Caller.at(cluster[1].url).http, app, cluster[1].url)
    earlier, code = flow.caller(player), flow.code(player)
    calls = {
        "exchange": lambda: flow.exchange(code),
        "end": lambda: ENDINGS[ending](player, owner, app),
    }
    url, started = cluster[0].env["DATABASE_URL"], {}
    with (
        ThreadPoolExecutor() as threads,
        psycopg.connect(url) as holder,
        psycopg.connect(url, autocommit=True) as watcher,
    ):
        # Both write to this table, so each stops halfway, holding the locks that it takes first.
        holder.execute("LOCK players_token IN EXCLUSIVE MODE")
        for name in sorted(calls, reverse=not ends_first):
            started[name] = threads.submit(calls[name])
            eventually(lambda: watcher.execute(WAITING).fetchone()[0] >= len(started))

    ok(started["end"].result(), 204)
    exchanged = started["exchange"].result()
    assert exchanged.status_code in ((200, 400) if ends_first else (200,)), exchanged.text
    for token in (earlier.token, exchanged.json().get("access_token", earlier.token)):
        refused(Caller(flow.http, token).get("me/"), 401, "unauthenticated")
