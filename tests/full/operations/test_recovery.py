"""`bergen serve` with its own workers, on a PostgreSQL and a Redis that come and go."""

import time
from contextlib import ExitStack

from harness import servers
from harness.callers import Caller, ok, play_out, refused
from harness.processes import Service, eventually, frozen
from tests.full.needs import need


def against_cpu(player):
    """A match in which the computer has a move to make."""
    match = player.create(rules={"target": 4})
    while match["turn"] == 0:
        match = player.do(match, "moves", match["you"]["legal_moves"][0])
    return match if match["status"] == "active" else against_cpu(player)


def is_played_and_reviewed(player, match):
    assert player.see(match, after=match["version"], wait=60)["version"] > match["version"]
    play_out(match, [player, None])
    return eventually(lambda: player.get(f"matches/{match['id']}/review/").status_code == 200, 60)


def test_it_starts_without_its_servers_and_outlives_their_faults(tmp_path):
    need(servers.POSTGRES_BIN and servers.REDIS_SERVER, "PostgreSQL or Redis is not installed")
    with ExitStack() as stack:
        postgres, redis = servers.Postgres(fsync="off"), servers.Redis(tmp_path)
        web = Service(tmp_path, DATABASE_URL=postgres.url(), REDIS_URL=redis.url)
        stack.callback(web.start(wait=False).kill)
        eventually(lambda: "waiting for the database" in web.log, 60)
        stack.enter_context(postgres)
        eventually(web.is_ready, 60)
        ada = Caller.at(web.url).sign_up()
        healthz, readyz = f"{web.url}/healthz", f"{web.url}/readyz"
        down = {"broker": "down", "workers": "down"}
        assert ada.read(readyz) == {"status": "degraded", "database": "ok", **down}
        match = against_cpu(ada)
        stack.enter_context(redis)
        assert is_played_and_reviewed(ada, match)

        redis.kill()
        match = against_cpu(ada)
        postgres.kill()
        anyone = Caller(ada.http)
        ok(anyone.get(healthz))
        assert refused(anyone.get(readyz), 503, "unavailable")["database"] == "down"
        assert "Service Unavailable" not in web.log
        redis.start()
        postgres.start()
        assert is_played_and_reviewed(ada, match)

        with frozen(redis):
            match = against_cpu(ada)
            with frozen(postgres):
                # Long enough for every timeout on Redis, and for a sweep to be missed.
                time.sleep(2)
        assert is_played_and_reviewed(ada, match)
        eventually(lambda: ada.read(readyz)["status"] == "ok")
