"""docker-compose.yml's own commands, as plain processes. Only the addresses are changed."""

import os
import re
import subprocess
from contextlib import ExitStack

import pytest
import yaml

from tests.support.callers import Caller, play_out
from tests.support.processes import BIN, ROOT, Process, clean_env, eventually, free_port
from tests.support.servers import POSTGRES_BIN

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


class Compose:
    def __init__(self, folder, postgres, redis_server):
        self.folder, self.port = folder, free_port()
        self.addresses = {
            r"postgres://\S+@postgres:5432/bergen": postgres.new_database(),
            r"redis://redis:6379(/0)?": redis_server.url,
            r"^(0\.0\.0\.0|postgres)$|(?<=//)(web|localhost)": "127.0.0.1",
            r"\b8000\b": str(self.port),
            r"^5432$": str(postgres.port),
        }

    def local(self, text):
        for pattern, address in self.addresses.items():
            text = re.sub(pattern, address, text)
        return text

    def env(self, name):
        given = SERVICES[name].get("environment", {})
        return clean_env(
            PATH=os.pathsep.join([str(BIN), str(POSTGRES_BIN), os.environ["PATH"]]),
            BERGEN_DATA_DIR=str(self.folder / "data"),
            **{key: self.local(value) for key, value in given.items()},
        )

    def process(self, name):
        command = [self.local(word) for word in SERVICES[name]["command"]]
        return Process(command, self.folder / f"{name}.log", env=self.env(name), cwd=self.folder)

    def is_healthy(self, name):
        command = [self.local(word) for word in SERVICES[name]["healthcheck"]["test"][1:]]
        return subprocess.run(command, env=self.env(name), capture_output=True).returncode == 0


@pytest.fixture
def compose(tmp_path, postgres, redis_server):
    return Compose(tmp_path, postgres, redis_server)


def test_the_files_commands_play_rate_and_review_a_match(compose):
    assert compose.is_healthy("postgres")
    assert compose.is_healthy("redis")
    with ExitStack() as running:
        migrate = running.enter_context(compose.process("migrate"))
        assert migrate.popen.wait(60) == 0, migrate.log
        assert not compose.is_healthy("web")
        web = running.enter_context(compose.process("web"))
        eventually(lambda: compose.is_healthy("web"), 60)
        assert not compose.is_healthy("worker")
        worker, beat = [running.enter_context(compose.process(n)) for n in ("worker", "beat")]
        eventually(lambda: compose.is_healthy("worker") and compose.is_healthy("beat"), 60)

        ada = Caller.at(f"http://127.0.0.1:{compose.port}").sign_up()
        match = ada.create(opponents=[{"kind": "cpu", "level": "expert"}])
        review = f"matches/{match['id']}/review/"
        assert play_out(match, [ada, None])["result"]["reason"] == "target"
        assert eventually(lambda: ada.read("me/")["ratings"]["cpu"])["matches"] == 1

        # The worker for turns plays a later match through, and leaves the review alone.
        assert ada.get(review).status_code == 202
        play_out(ada.create(rules={"target": 3}), [ada, None])
        assert ada.get(review).status_code == 202
        reviews = running.enter_context(compose.process("reviews"))
        eventually(lambda: ada.get(review).status_code == 200, 60)
        assert ada.read(review)["choices"]

        assert [part.stop() for part in (beat, worker, reviews, web)] == [0, 0, 0, 0]
    written = {path.name for path in compose.folder.iterdir() if path.suffix != ".log"}
    assert written <= {"data"}
