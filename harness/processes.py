"""Real processes on loopback, which tests and benchmarks start, kill and start again."""

import contextlib
import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import httpx
import psutil

BIN = Path(sys.executable).parent
# Where `bergen` and `celery` come from. CI names an install that has none of the tests' tools.
SERVICE_BIN = Path(os.environ.get("TEST_SERVICE_VENV") or BIN.parent).absolute() / "bin"
ROOT = Path(__file__).parents[1]
# Below those that the system hands out, one of which could be taken before its server binds it.
# Each of pytest's workers has a band of its own, for the same reason.
_band = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 8
_ports = itertools.count(20_000 + 1_500 * _band + secrets.randbelow(1_000))


def free_port():
    while True:
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", next(_ports)))
            return probe.getsockname()[1]


def eventually(look, seconds=30, pause=0.03):
    """The first true value of `look()`."""
    ends = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < ends, f"still false after {seconds} s"
        time.sleep(pause)
    return found


def clean_env(**extra):
    """This environment without anything that configures Bergen, plus `extra`."""
    own = ("BERGEN_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PORT")
    return {name: value for name, value in os.environ.items() if not name.startswith(own)} | extra


class Process:
    """A command in a process group of its own, with its output in `log_path`."""

    def __init__(self, command, log_path, **options):
        self.command = [str(part) for part in command]
        self.log_path = Path(log_path)
        self.options = options
        self.popen = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def is_ready(self):
        return True

    def start(self, wait=True):
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        if wait:
            eventually(lambda: self.popen.poll() is not None or self.is_ready(), 60)
            assert self.popen.poll() is None, self.log[-3000:]
        return self

    def send(self, number):
        self.popen.send_signal(number)

    def stop(self):
        """SIGTERM, and the exit status."""
        self.send(signal.SIGTERM)
        return self.popen.wait(30)

    def kill(self):
        """`kill -9`, children too."""
        if self.popen is None or self.popen.poll() is not None:
            return
        children = psutil.Process(self.popen.pid).children(recursive=True)
        os.killpg(self.popen.pid, signal.SIGKILL)
        for child in children:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()
        self.popen.wait()


@contextlib.contextmanager
def frozen(server):
    """A process and its children stand still, with their connections open."""
    parent = psutil.Process(server.popen.pid)

    def send_to_all(number):
        for process in (parent, *parent.children()):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    send_to_all(signal.SIGSTOP)
    try:
        yield
    finally:
        send_to_all(signal.SIGCONT)


class Service(Process):
    """`bergen serve`, with its data in `folder` and rate limits off unless `env` says otherwise."""

    def __init__(self, folder, *arguments, programs=SERVICE_BIN, **env):
        port, self.programs = free_port(), programs
        self.url = f"http://127.0.0.1:{port}"
        self.env = clean_env(
            **{"BERGEN_DATA_DIR": str(Path(folder) / "data"), "BERGEN_RATE_LIMITS": "off", **env}
        )
        command = [self.programs / "bergen", "serve", "--port", port, *arguments]
        super().__init__(command, Path(folder) / f"web-{port}.log", env=self.env)

    def start(self, wait=True):
        """Embedded and without data, it begins with a database that is already migrated."""
        data = Path(self.env["BERGEN_DATA_DIR"])
        if "DATABASE_URL" not in self.env and not data.exists():
            shutil.copytree(Path(_migrated_once().name) / "data", data)
        return super().start(wait)

    def is_ready(self):
        try:
            return httpx.get(f"{self.url}/healthz", verify=False).is_success
        except httpx.TransportError:
            return False

    def run(self, *arguments):
        """Another `bergen` command, on this service's data."""
        command = [self.programs / "bergen", *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)

    def output_of(self, *arguments):
        """What a `bergen` command prints. It must succeed."""
        done = self.run(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def celery(self, *arguments):
        """A Celery process with this service's settings, not yet started."""
        log_path = self.log_path.with_name(f"celery-{arguments[0]}-{free_port()}.log")
        return Process(
            [self.programs / "celery", "-A", "bergen_api", *arguments], log_path, env=self.env
        )


@cache
def _migrated_once():
    """A folder with empty data, for services to copy. Migrating is half of a first start."""
    folder = tempfile.TemporaryDirectory(prefix="bergen-migrated-")
    Service(folder.name).output_of("migrate")
    return folder
