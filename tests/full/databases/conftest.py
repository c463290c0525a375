"""One live service on a PostgreSQL of its own, set up as awkwardly as operators really do it."""

import psycopg
import pytest

from harness import servers
from harness.callers import Caller
from harness.pgbouncer import PGBOUNCER, PgBouncer
from harness.processes import Service, eventually
from tests.full.needs import need


@pytest.fixture(scope="module")
def own_postgres():
    need(servers.POSTGRES_BIN, "PostgreSQL's server programs (initdb) are not installed")
    awkward = {"default_transaction_isolation": "repeatable read", "timezone": "Asia/Tokyo"}
    with servers.Postgres(fsync="off", **awkward) as running:
        yield running


@pytest.fixture(scope="module")
def database_url(own_postgres):
    return own_postgres.new_database()


@pytest.fixture(scope="module")
def pooled(own_postgres, database_url, tmp_path_factory):
    """Two services start at once through PgBouncer, and both migrate. The first one stays."""
    need(PGBOUNCER, "pgbouncer is not installed")
    with PgBouncer(own_postgres) as pooler:
        folder, url = tmp_path_factory.mktemp("pooled"), pooler.in_front_of(database_url)
        rival = Service(folder, DATABASE_URL=url).start(wait=False)
        try:
            with Service(folder, DATABASE_URL=url) as service:
                eventually(rival.is_ready, 60)
                rival.stop()
                yield service
        finally:
            rival.kill()


@pytest.fixture
def visitor(pooled):
    caller = Caller.at(pooled.url)
    eventually(lambda: caller.get(f"{pooled.url}/readyz").json()["status"] == "ok")
    yield caller
    caller.http.close()


@pytest.fixture
def operator(database_url):
    """Somebody else's session on the service's database."""
    with psycopg.connect(database_url, autocommit=True) as session:
        session.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        yield session
