"""docker-compose.yml's own commands, as plain processes. Only the addresses are changed."""

import os
import re
import subprocess

import yaml

from harness.processes import ROOT, SERVICE_BIN, Process, clean_env, eventually, free_port
from harness.servers import POSTGRES_BIN

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
# Bergen's own services, but for `migrate`, which ends.
LASTING = [name for name, service in SERVICES.items() if "build" in service and name != "migrate"]


class Compose:
    """`dotenv` stands for the operator's .env file."""

    def __init__(self, folder, postgres, redis_server, **dotenv):
        self.folder, self.dotenv, self.port = folder, dotenv, free_port()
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
            PATH=os.pathsep.join([str(SERVICE_BIN), str(POSTGRES_BIN), os.environ["PATH"]]),
            BERGEN_DATA_DIR=str(self.folder / "data"),
            # An image need not have the system's time zones.
            PYTHONTZPATH="/nonexistent",
            **self.dotenv | {key: self.local(value) for key, value in given.items()},
        )

    def process(self, name):
        command = [self.local(word) for word in SERVICES[name]["command"]]
        return Process(command, self.folder / f"{name}.log", env=self.env(name), cwd=self.folder)

    def migrate(self):
        with self.process("migrate") as migrate:
            assert migrate.popen.wait(120) == 0, migrate.log

    def is_healthy(self, name):
        command = [self.local(word) for word in SERVICES[name]["healthcheck"]["test"][1:]]
        return subprocess.run(command, env=self.env(name), capture_output=True).returncode == 0

    def wait_until_healthy(self, *names):
        for name in names:
            # Each check is a new process, and would take the cores from those that are starting.
            eventually(lambda name=name: self.is_healthy(name), 90, pause=0.5)
