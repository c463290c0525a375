"""Playing through a series of outages."""

import contextlib
import time
from collections.abc import Iterator, Sequence

import httpx

from benchmarks.faults.clients import Client
from benchmarks.faults.deployments import Deployment
from benchmarks.faults.journal import Journal, Window
from benchmarks.faults.plan import Outage
from benchmarks.faults.sockets import Listener, SocketTable
from benchmarks.faults.tables import Lineup, Table
from benchmarks.faults.tournaments import MEMBERS, Club
from harness.callers import Caller
from harness.receivers import subscribe

PATIENCE_SECONDS = 90
# Few, so that matches which end together contend for the same ratings.
_PLAYERS = 8
_SUBSCRIBERS = 4
_LISTENERS = 4


class Run:
    def __init__(self, deployment: Deployment, lineups: Sequence[Lineup], seed: int) -> None:
        self.deployment = deployment
        self.journal = Journal()
        self.anyone = Caller.at(deployment.web.url)
        self.players = [self.anyone.sign_up() for _ in range(_PLAYERS)]
        self.listeners = [Listener(player) for player in self.players[-_LISTENERS:]]
        self.subscribers = self.players[:_SUBSCRIBERS]
        for player in self.subscribers:
            subscribe(player, deployment.receiver.url)
        self._clients: list[Client] = [
            (SocketTable if lineup.on_sockets else Table)(
                deployment.web.url, lineup, self.players, f"{seed}/{number}", self.journal
            )
            for number, lineup in enumerate(lineups)
        ]
        self.members = [self.anyone.sign_up() for _ in range(MEMBERS)]
        self.club = Club(deployment.web.url, self.members, f"{seed}/club", self.journal)
        self._clients.append(self.club)

    @contextlib.contextmanager
    def playing(self) -> Iterator[None]:
        """Afterwards each table plays its match to the end."""
        for client in (*self.listeners, *self._clients):
            client.start()
        try:
            assert self._resumes_after(time.monotonic()), "play never began"
            yield
            for client in self._clients:
                client.last_match.set()
            has_failed = any(window.resumed_at is None for window in self.journal.windows)
            ends = time.monotonic() + (0 if has_failed else PATIENCE_SECONDS)
            for client in self._clients:
                client.join(max(ends - time.monotonic(), 0))
        finally:
            for client in self._clients:
                client.give_up.set()

    def stop_listening(self) -> None:
        for listener in self.listeners:
            listener.stop.set()

    def suffer(self, outage: Outage) -> Window:
        time.sleep(outage.calm_before)
        with contextlib.ExitStack() as broken:
            for fault in outage.faults:
                broken.enter_context(self.deployment.suffering(fault))
            broken_at = time.monotonic()
            time.sleep(outage.seconds)
            mended_at = time.monotonic()
        window = Window(outage.faults, broken_at, mended_at, self._resumes_after(mended_at))
        self.journal.windows.append(window)
        return window

    def _resumes_after(self, moment: float) -> float | None:
        """When a CPU had answered a move sent after `moment`, with every part reported well."""
        while time.monotonic() < moment + PATIENCE_SECONDS and self.deployment.is_running():
            if self.journal.last_answered_move > moment and self._is_ready():
                return time.monotonic()
            time.sleep(0.1)
        return None

    def _is_ready(self) -> bool:
        try:
            status: str = self.anyone.get(f"{self.deployment.web.url}/readyz").json()["status"]
        except httpx.TransportError:
            return False
        return status == "ok"
