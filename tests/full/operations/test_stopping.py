import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.callers import Caller
from harness.processes import Service, eventually
from harness.scraping import METRICS_TOKEN, scrape

OF_EACH = 5


@pytest.fixture(params=["embedded", "postgresql and redis"])
def servers(request):
    if request.param == "embedded":
        return {}
    return {
        "DATABASE_URL": request.getfixturevalue("postgres").migrated_database(),
        "REDIS_URL": request.getfixturevalue("redis_server").url,
    }


def test_sigterm_answers_every_waiting_client_and_ends_within_five_seconds(tmp_path, servers):
    service = Service(tmp_path, BERGEN_METRICS_TOKEN=METRICS_TOKEN, **servers)
    with ThreadPoolExecutor(2 * OF_EACH) as clients, service:
        ada = Caller.at(service.url).sign_up()
        match = ada.create(opponents=[{"kind": "open"}])
        path = f"matches/{match['id']}/"
        polls = [clients.submit(ada.read, path, after=1, wait=60) for _ in range(OF_EACH)]
        streams = [clients.submit(ada.get, f"{path}stream/") for _ in range(OF_EACH)]
        eventually(lambda: scrape(service)["bergen_waiting_clients"] == 2 * OF_EACH)

        began = time.monotonic()
        assert service.stop() == 0
        assert time.monotonic() - began < 5
        assert all(poll.result()["events"] == [] for poll in polls)
        assert all("seat_taken" in stream.result().text for stream in streams)
