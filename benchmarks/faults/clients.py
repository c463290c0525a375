"""What every client of the run does: it sends a request again until that is answered."""

import contextlib
import random
import threading
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Sequence

import httpx

from benchmarks.faults.journal import Attempt, Journal, Json
from harness.callers import Caller

RETRY_SECONDS = 0.2


class GaveUp(Exception):
    """The run is over, and this client's match is not."""


class Client(threading.Thread, ABC):
    def __init__(self, url: str, players: Sequence[Caller], seed: str, journal: Journal) -> None:
        super().__init__(daemon=True)
        self._anyone = Caller.at(url)
        self._players = [player.through(self._anyone) for player in players]
        self._rng = random.Random(seed)
        self._journal = journal
        self.last_match = threading.Event()
        self.give_up = threading.Event()

    def run(self) -> None:
        with self._anyone.http, contextlib.suppress(GaveUp):
            while not self.last_match.is_set():
                try:
                    self._play_once()
                except AssertionError as refusal:
                    self._journal.surprises.append(str(refusal))
                    time.sleep(RETRY_SECONDS)

    @abstractmethod
    def _play_once(self) -> None: ...

    def _before_retry(self, unanswered_seconds: float) -> bool:
        """Whether the client took time of its own, after which the count starts again."""
        return False

    def _ask(self, person: Caller, kind: str, path: str, body: Json | None = None) -> Json:
        method = "GET" if body is None else "POST"
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        first_began = time.monotonic()
        while not self.give_up.is_set():
            began = time.monotonic()
            try:
                response = person.request(method, path, body, headers)
            except httpx.TransportError:
                self._journal.attempts.append(Attempt(began, time.monotonic() - began, kind, None))
            else:
                marks = [
                    name in response.headers for name in ("Retry-After", "Idempotent-Replayed")
                ]
                self._journal.attempts.append(
                    Attempt(began, time.monotonic() - began, kind, response.status_code, *marks)
                )
                if response.status_code < 500:
                    assert response.is_success, response.text
                    return dict(response.json())
            time.sleep(RETRY_SECONDS)
            if self._before_retry(began - first_began):
                first_began = time.monotonic()
        raise GaveUp
