from contextlib import ExitStack

import pytest

from tests.live.other_servers import plain_uvicorn_in
from tests.support import servers
from tests.support.callers import Caller
from tests.support.needs import need
from tests.support.processes import ROOT, Service
from tests.support.receivers import LOOPBACK
from tests.support.scraping import METRICS_TOKEN


# Not for the session: even when idle, these take a good part of a core from later tests.
@pytest.fixture(scope="package")
def cluster(postgres, tmp_path_factory):
    """Two web processes, a Celery worker and beat, on PostgreSQL and Redis."""
    need(servers.REDIS_SERVER, "redis-server is not installed")
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as running:
        redis = running.enter_context(servers.Redis(folder))
        env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, **LOOPBACK}
        env["BERGEN_METRICS_TOKEN"] = METRICS_TOKEN
        webs = [running.enter_context(Service(folder, "--no-worker", **env)) for _ in range(2)]
        running.enter_context(webs[0].celery("worker", "--pool", "solo"))
        running.enter_context(webs[0].celery("beat"))
        yield webs


@pytest.fixture(params=["embedded", "two web processes"])
def doors(request):
    """Two anonymous callers of one service: at scale, each through its own web process."""
    if request.param == "embedded":
        webs = [request.getfixturevalue("service")] * 2
    else:
        webs = request.getfixturevalue("cluster")
    return [Caller.at(web.url) for web in webs]


@pytest.fixture(scope="package")
def plain_uvicorn(tmp_path_factory):
    env = {"DJANGO_SETTINGS_MODULE": "tests.live.operators_settings", "PYTHONPATH": str(ROOT)}
    with plain_uvicorn_in(tmp_path_factory.mktemp("uvicorn"), **env) as running:
        yield running


@pytest.fixture
def people(doors):
    return [door.sign_up() for door in doors]
