"""What one caller can do over HTTP. Each flood prepares itself, and gives what to run."""

import json
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from socket import socket

from games import engine
from games.records import Record, RecordSeat, record_json
from tests.live.raw import begin, connect, finish
from tests.support.callers import PASSWORD, Caller, ok
from tests.support.matches import shuffled
from tests.support.processes import Service

SECONDS = 5
# Runs for about SECONDS, and says what the flood itself was answered.
Flood = Callable[[], str]


def nothing(service: Service) -> Flood:
    def flood() -> str:
        time.sleep(SECONDS)
        return ""

    return flood


def replays(service: Service) -> Flood:
    guest, record = Caller.at(service.url).guest(), _long_record(seed=0)
    line = f"GET /api/v1/matches/{ok(guest.post('records/', record), 201)['id']}/replay/"

    def flood() -> str:
        for _ in range(SECONDS):
            connections = [begin(service, line, token=guest.token) for _ in range(33)]
            time.sleep(1)
            for connection in connections:
                connection.close()
        return f"hung up on {33 * SECONDS} replays of {len(record['moves']):,} moves"

    return flood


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


def reviews(service: Service) -> Flood:
    guest = Caller.at(service.url).guest()
    imports = [ok(guest.post("records/", _long_record(seed)), 201) for seed in (1, 2, 3)]

    def flood() -> str:
        lines = [f"GET /api/v1/matches/{match['id']}/review/" for match in imports]
        answers = _tally(finish(begin(service, line, token=guest.token)).status for line in lines)
        time.sleep(SECONDS)
        return answers

    return flood


def repeated(send: Callable[[], list[socket]]) -> str:
    statuses, ends = [], time.monotonic() + SECONDS
    while time.monotonic() < ends:
        statuses += [finish(connection).status for connection in send()]
    return _tally(statuses)


def _tally(statuses: Iterable[int]) -> str:
    return ", ".join(f"{status}: {count}" for status, count in sorted(Counter(statuses).items()))


def _long_record(seed: int) -> dict:
    """Four seats that score as little as they can, on their way to 100."""
    rng, rules = (
        random.Random(seed),
        engine.Rules.of("standard", seats=4, target=100),
    )
    state, deals, actions = engine.new_match(rules, seats=4), [], []
    while not state.is_over:
        if state.needs_deal:
            deals.append(tuple(shuffled(rng)))
            state, _ = engine.deal(state, deals[-1])
        outcomes = {move: engine.apply(state, move)[0] for move in engine.legal_moves(state)}
        move = min(outcomes, key=lambda move: sum(outcomes[move].scores))
        actions.append(engine.Action(state.turn, move))
        state = outcomes[move]
    record = Record(
        id=f"long-{seed}",
        finished_at=None,
        preset="standard",
        rules=rules,
        seats=(RecordSeat(None, "easy"),) * 4,
        deals=tuple(deals),
        fairness=None,
        actions=tuple(actions),
        scores=state.scores,
        places=state.places,
    )
    return record_json(record)
