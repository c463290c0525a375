"""What one caller can do over HTTP. Each flood prepares itself, and gives what to run."""

import json
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from itertools import chain
from socket import socket

from benchmarks.floods.long_matches import long_record
from harness.callers import PASSWORD, Caller, ok
from harness.oauth import Flow, register, sent_back
from harness.processes import Service
from harness.raw import begin, connect, finish
from harness.streams import in_background

SECONDS = 5
# Runs for about SECONDS, and says what the flood itself was answered.
Flood = Callable[[], str]


def nothing(service: Service) -> Flood:
    def flood() -> str:
        time.sleep(SECONDS)
        return ""

    return flood


def replays(service: Service) -> Flood:
    guest, record = Caller.at(service.url).guest(), long_record(seed=0)
    line = f"GET /api/v1/matches/{ok(guest.post('records/', record), 201)['id']}/replay/"

    def flood() -> str:
        for _ in range(SECONDS):
            connections = [begin(service, line, token=guest.token) for _ in range(33)]
            time.sleep(1)
            for connection in connections:
                connection.close()
        return f"hung up on {33 * SECONDS} replays of {len(record['moves']):,} moves"

    return flood


def pictures(service: Service) -> Flood:
    guest, rng = Caller.at(service.url).guest(), random.Random(0)
    match = ok(guest.post("records/", long_record(seed=0)), 201)
    line = f"GET /api/v1/matches/{match['id']}/picture/?seq="

    def of_other_positions() -> list[socket]:
        seqs = rng.sample(range(1, match["version"]), 50)
        return [begin(service, f"{line}{seq}", token=guest.token) for seq in seqs]

    return lambda: repeated(of_other_positions)


def logins(service: Service) -> Flood:
    name = Caller.at(service.url).sign_up().username
    body = json.dumps({"username": name, "password": PASSWORD}).encode()
    request = (service, "POST /api/v1/tokens/", f"Content-Length: {len(body)}")
    return lambda: repeated(lambda: [begin(*request, body=body) for _ in range(217)])


def inbox_polls(service: Service) -> Flood:
    player = Caller.at(service.url).guest()
    matches = [player.create() for _ in range(200)]

    def polls_and_a_change() -> list[socket]:
        known = f"If-None-Match: {player.get('me/inbox/').headers['ETag']}"
        lines = [f"GET /api/v1/me/inbox/?wait={60 - number}" for number in range(46)]
        polls = [begin(service, line, known, token=player.token) for line in lines]
        time.sleep(1)
        player.do(matches.pop(), "resign")
        return polls

    return lambda: repeated(polls_and_a_change)


def silent_connections(service: Service) -> Flood:
    head = b"POST /api/v1/records/ HTTP/1.1\r\nHost: localhost\r\n"
    beginnings = [
        b"",
        head + b"X-Long: " + b"x" * 60_000,
        head + b"Content-Length: 260000\r\n\r\n" + b" " * 250_000,
    ]

    def flood() -> str:
        with ExitStack() as connections:
            for beginning in beginnings * 700:
                with suppress(ConnectionError):
                    connections.enter_context(connect(service)).sendall(beginning)
            time.sleep(SECONDS)
        return "none"

    return flood


def exchanges_beside_deletions(service: Service, times: int = 20) -> Flood:
    """An app trades its code for a token just as the player deletes their account."""
    anyone = Caller.at(service.url)
    flow = Flow(anyone.http, ok(register(anyone.sign_up()), 201)["client_id"], service.url)
    players = [anyone.sign_up() for _ in range(times)]
    logins = [{"username": player.username, "password": PASSWORD} for player in players]
    codes = [sent_back(flow.ask(login))["code"] for login in logins]

    def race(player: Caller, code: str, head_start: float) -> list[int]:
        deleting = in_background(player.request, "DELETE", "me/", {"current_password": PASSWORD})
        time.sleep(head_start)
        return [flow.exchange(code).status_code, deleting.result().status_code]

    def flood() -> str:
        head_starts = [0.2 * number / times for number in range(times)]
        return tally(chain.from_iterable(map(race, players, codes, head_starts)))

    return flood


def repeated(send: Callable[[], list[socket]]) -> str:
    statuses, ends = [], time.monotonic() + SECONDS
    while time.monotonic() < ends:
        statuses += [finish(connection).status for connection in send()]
    return tally(statuses)


def tally(statuses: Iterable[int]) -> str:
    return ", ".join(f"{status}: {count}" for status, count in sorted(Counter(statuses).items()))
