"""Exchanges and deletions that meet each other, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

from harness.callers import PASSWORD, Caller, ok, refused
from harness.oauth import Flow, register
from harness.processes import eventually

WAITING = """SELECT count(*) FROM pg_stat_activity
    WHERE wait_event_type = 'Lock' AND datname = current_database()"""


def close_account(player):
    return player.request("DELETE", "me/", {"current_password": PASSWORD})


def met_halfway(cluster, lock, *calls):
    """The answers. Each call first stops at `lock`, holding the locks that it takes before."""
    url, started = cluster[0].env["DATABASE_URL"], []
    with (
        ThreadPoolExecutor() as threads,
        psycopg.connect(url) as holder,
        psycopg.connect(url, autocommit=True) as watcher,
    ):
        holder.execute(lock)
        for call in calls:
            started.append(threads.submit(call))
            eventually(lambda: watcher.execute(WAITING).fetchone()[0] >= len(started))
    return [call.result() for call in started]


def connect(cluster, player, owner):
    """Signs the player in to a new app of the owner's, and gives its id."""
    app = ok(register(owner), 201)["client_id"]
    Flow(Caller.at(cluster[0].url).http, app, cluster[0].url).caller(player)
    return app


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
    # Both write to this table.
    lock = "LOCK players_token IN EXCLUSIVE MODE"
    order = sorted(calls, reverse=not ends_first)
    answers = dict(zip(order, met_halfway(cluster, lock, *map(calls.get, order)), strict=True))

    ok(answers["end"], 204)
    exchanged = answers["exchange"]
    assert exchanged.status_code in ((200, 400) if ends_first else (200,)), exchanged.text
    for token in (earlier.token, exchanged.json().get("access_token", earlier.token)):
        refused(Caller(flow.http, token).get("me/"), 401, "unauthenticated")


def test_two_who_use_each_others_apps_both_leave_at_once(cluster, people):
    connect(cluster, *people)
    connect(cluster, *reversed(people))
    leaving = [partial(close_account, player) for player in people]
    for answer in met_halfway(cluster, "LOCK players_app IN EXCLUSIVE MODE", *leaving):
        ok(answer, 204)


def test_an_owner_who_uses_their_app_deletes_it_and_their_account_at_once(cluster, doors):
    owner = doors[0].sign_up()
    app = connect(cluster, owner, owner)
    closed, deleted = met_halfway(
        cluster,
        f"SELECT FROM players_token WHERE app_id = '{app}' FOR UPDATE",
        partial(close_account, owner),
        partial(Caller(doors[1].http, owner.token).request, "DELETE", f"apps/{app}/"),
    )
    ok(closed, 204)
    refused(deleted, 404, "not_found")
