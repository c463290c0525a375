from contextlib import ExitStack

import pytest

from harness import servers
from harness.callers import Caller
from harness.processes import Service
from harness.receivers import LOOPBACK
from harness.scraping import METRICS_TOKEN
from tests.full.needs import need


# Not for the session: even when idle, these take a good part of a core from later tests.
@pytest.fixture(scope="package")
def cluster(postgres, tmp_path_factory):
    """Two web processes, a Celery worker and beat, on PostgreSQL and Redis."""
    need(servers.REDIS_SERVER, "redis-server is not installed")
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as running:
        redis = running.enter_context(servers.Redis(folder))
        env = {"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis.url, **LOOPBACK}
        env["BERGEN_METRICS_TOKEN"] = METRICS_TOKEN
        webs = [running.enter_context(Service(folder, "--no-worker", **env)) for _ in range(2)]
        running.enter_context(webs[0].celery("worker", "--pool", "solo"))
        running.enter_context(webs[0].celery("beat"))
        yield webs


@pytest.fixture
def doors(cluster):
    """Two anonymous callers, each through its own web process."""
    return [Caller.at(web.url) for web in cluster]


@pytest.fixture
def people(doors):
    return [door.sign_up() for door in doors]
