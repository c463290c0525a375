import time

import pytest

from bergen_core import redis_link
from harness.processes import eventually, frozen


@pytest.fixture
def linked(redis_server, settings):
    settings.REDIS_URL = redis_server.url
    redis_link.client.cache_clear()
    yield redis_link.client()
    redis_link.client.cache_clear()


def test_only_the_first_caller_of_an_outage_waits_for_redis(redis_server, linked):
    calls = []

    def ping():
        calls.append("ping")
        return linked.ping()

    with frozen(redis_server):
        for _ in range(3):
            assert redis_link.attempt(ping) is None
            time.sleep(0.6)
    assert calls == ["ping"]
    assert eventually(lambda: redis_link.attempt(ping)) is True
