"""The full tier: tests that need more than Python, or that start a service of their own."""

import pytest

from harness import servers
from harness.processes import Service
from harness.receivers import LOOPBACK
from tests.full.needs import need


@pytest.fixture(autouse=True)
def _python_alone():
    """Unlike the quick tier's, these tests may use the machine's programs."""


@pytest.fixture(scope="session")
def postgres():
    need(servers.POSTGRES_BIN, "PostgreSQL's server programs (initdb) are not installed")
    with servers.Postgres(fsync="off") as running:
        yield running


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory):
    need(servers.REDIS_SERVER, "redis-server is not installed")
    with servers.Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    """A live embedded service that tests share, with rate limits off."""
    with Service(tmp_path_factory.mktemp("service"), **LOOPBACK) as running:
        yield running
