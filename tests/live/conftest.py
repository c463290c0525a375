"""The quick tier's one real `bergen serve`. A test that needs its own belongs in tests/full."""

import pytest

from harness.callers import Caller
from harness.processes import Service
from harness.receivers import LOOPBACK


@pytest.fixture
def doors(service):
    """Two anonymous callers. In tests/full/cluster, each has its own web process."""
    return [Caller.at(service.url) for _ in range(2)]


@pytest.fixture
def people(doors):
    return [door.sign_up() for door in doors]


@pytest.fixture(scope="module")
def server(service):
    """In tests/full/live, this is plain uvicorn."""
    return service


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    """A live embedded service that tests share, with rate limits off."""
    with Service(tmp_path_factory.mktemp("service"), **LOOPBACK) as running:
        yield running
