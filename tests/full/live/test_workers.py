"""`bergen serve --workers 2`."""

import psutil
import pytest

from harness.callers import Caller, play_out
from harness.processes import Service, eventually
from harness.raw import begin
from harness.scraping import METRICS_TOKEN, scrape


@pytest.fixture(scope="module")
def supervised(postgres, redis_server, tmp_path_factory):
    env = {"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis_server.url}
    folder = tmp_path_factory.mktemp("supervised")
    with Service(folder, "--workers", "2", BERGEN_METRICS_TOKEN=METRICS_TOKEN, **env) as running:
        yield running


def web_processes(service):
    children = psutil.Process(service.popen.pid).children()
    # A child that computes reviews runs at a lower priority.
    spawned = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
    return [child for child in spawned if child.nice() == psutil.Process().nice()]


def through_each(service, act):
    """`act` once for each web process, while the other is suspended and so accepts nothing."""
    results = []
    for other in web_processes(service):
        other.suspend()
        try:
            results.append(act())
        finally:
            other.resume()
    return results


def test_metrics_add_up_whichever_process_is_scraped(supervised):
    through_each(supervised, lambda: scrape(supervised))
    people = through_each(supervised, lambda: Caller.at(supervised.url).guest())
    opponents = [{"kind": "invite", "username": people[1].username}, {"kind": "cpu"}]
    match = people[0].create(opponents=opponents, rules={"target": 5})
    people[1].do(match, "join")
    moves = people[0].see(play_out(match, [*people, None]), "record/")["moves"]
    expected = {
        'bergen_requests_total{method="POST",route="api/v1/guests/",status="201"}': 2,
        'bergen_moves_total{actor="person"}': sum(move["seat"] < 2 for move in moves),
        'bergen_moves_total{actor="cpu"}': sum(move["seat"] == 2 for move in moves),
    }

    def counted():
        pages = through_each(supervised, lambda: scrape(supervised))
        return [{name: page[name] for name in expected} for page in pages]

    eventually(lambda: counted() == [expected] * 2)


def test_a_process_that_dies_is_replaced_and_its_clients_are_no_longer_counted(supervised):
    ada = Caller.at(supervised.url).guest()
    line = f"GET /api/v1/matches/{ada.create(opponents=[{'kind': 'open'}])['id']}/stream/"

    def watch():
        connection = begin(supervised, line, token=ada.token)
        connection.recv(1)
        return connection

    first, second = through_each(supervised, watch)
    with first, second:
        assert scrape(supervised)["bergen_waiting_clients"] == 2
        victim = web_processes(supervised)[0]
        victim.kill()
        eventually(lambda: not victim.is_running() and len(web_processes(supervised)) == 2)
        pages = through_each(supervised, lambda: eventually(supervised.is_ready, 60))
        assert pages == [True, True]
        assert scrape(supervised)["bergen_waiting_clients"] == 1
    assert f'"pid":{victim.pid},"exit_code":-9' in supervised.log


def test_web_processes_do_not_outlive_their_supervisor(supervised):
    orphans = web_processes(supervised)
    supervised.popen.kill()
    try:
        eventually(lambda: not supervised.is_ready())
    finally:
        for orphan in psutil.wait_procs(orphans, timeout=1)[1]:
            orphan.kill()


@pytest.mark.parametrize(("count", "advice"), [("2", "REDIS_URL"), ("0", "at least 1")])
def test_a_count_that_cannot_work_is_refused(tmp_path, count, advice):
    refusal = Service(tmp_path).run("serve", "--port", "0", "--workers", count)
    assert refusal.returncode == 1
    assert advice in refusal.stderr
