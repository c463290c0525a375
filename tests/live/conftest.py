import pytest

from harness.callers import Caller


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
