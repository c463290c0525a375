"""Each service of docker-compose.yml does its own part, and its health check can tell."""

from contextlib import ExitStack, suppress
from signal import SIGTERM
from subprocess import TimeoutExpired

from harness.callers import Caller, play_out
from harness.compose import LASTING, SERVICES, Compose
from harness.processes import eventually
from harness.receivers import LOOPBACK, Receiver, subscribe


def test_the_files_commands_play_rate_and_review_a_match(tmp_path, postgres, redis_server):
    compose = Compose(tmp_path, postgres, redis_server, **LOOPBACK)
    assert compose.is_healthy("postgres")
    assert compose.is_healthy("redis")
    compose.migrate()
    with ExitStack() as running:
        started = {}

        def start(*names):
            started.update({name: running.enter_context(compose.process(name)) for name in names})
            compose.wait_until_healthy(*(name for name in names if "healthcheck" in SERVICES[name]))

        assert not compose.is_healthy("web")
        start("web")
        assert not compose.is_healthy("worker")
        start(*(name for name in LASTING if name not in ("web", "reviews", "notifications")))

        ada = Caller.at(f"http://127.0.0.1:{compose.port}").sign_up()
        receiver = running.enter_context(Receiver())
        subscribe(ada, receiver.url, types=["match_ended"])
        match = ada.create(
            opponents=[{"kind": "cpu", "level": "expert"}], rules={"preset": "short"}
        )
        review = f"matches/{match['id']}/review/"
        assert play_out(match, [ada, None])["result"]["reason"] == "target"
        assert eventually(lambda: ada.read("me/")["ratings"]["cpu"])["matches"] == 1

        # The worker for turns plays a later match through, and leaves the review alone.
        assert ada.get(review).status_code == 202
        play_out(ada.create(rules={"target": 3}), [ada, None])
        assert ada.get(review).status_code == 202
        start("reviews")
        eventually(lambda: ada.get(review).status_code == 200, 90, pause=0.2)
        assert ada.read(review)["choices"]

        # As in a deployment from before this queue: nothing is sent, and nothing is lost.
        assert receiver.types == []
        start("notifications")
        eventually(lambda: receiver.types == ["match_ended"] * 2, 90)

        # Celery's beat loses a SIGTERM that comes while it sends a task, so it may need a second.
        with suppress(TimeoutExpired):
            started["beat"].send(SIGTERM)
            started["beat"].popen.wait(15)
        assert {name: part.stop() for name, part in started.items()} == dict.fromkeys(LASTING, 0)
    written = {path.name for path in tmp_path.iterdir() if path.suffix != ".log"}
    assert written <= {"data"}
