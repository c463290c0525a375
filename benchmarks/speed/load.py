"""Driving Bergen and the peer with the same load generator."""

import json
import math
import random
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import psycopg

from games import engine
from games.engine.wire import move_json
from games.records import shuffle
from harness.callers import Caller
from harness.processes import Process, free_port
from harness.receivers import subscribe

NODE_DIR = Path(__file__).parent / "node"
WARM_UP_SECONDS = 1
# Enough matches are set up beforehand for this many moves a second.
_FASTEST = {"socket": 1400, "http": 600, "peer": 900}
_MOVES_IN_A_MATCH = 133


class Result(NamedTuple):
    rate: float
    p50: float
    p99: float


class Peer(Process):
    def __init__(self, folder: Path, database_url: str) -> None:
        if not (NODE_DIR / "node_modules").exists():
            subprocess.run(["npm", "ci", "--silent", "--no-audit"], cwd=NODE_DIR, check=True)
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        command = ["env", "NODE_ENV=production", "node", NODE_DIR / "peer.js", port, database_url]
        super().__init__(command, folder / "peer.log")

    def is_ready(self) -> bool:
        try:
            return httpx.get(f"{self.url}/games", verify=False).is_success
        except httpx.TransportError:
            return False

    def measure(self, tables: int, seconds: int) -> Result:
        matches = math.ceil(_moves_for_a_table("peer", tables, seconds) / _MOVES_IN_A_MATCH)
        return _run(seconds, way="peer", url=self.url, tables=[matches] * tables)


class Tables:
    """Rated standard matches between people, whose random moves are worked out beforehand."""

    def __init__(self, url: str, database_url: str, most: int, receiver_url: str) -> None:
        anyone = Caller.at(url)
        self._pairs = [(anyone.sign_up(), anyone.sign_up()) for _ in range(most)]
        for host, _ in self._pairs:
            # As a phone has it: told only of a turn that has waited.
            subscribe(host, receiver_url, types=["invited", "your_turn"], delay_seconds=3600)
        self._database_url = database_url
        self._rng = random.Random(1)

    def measure(self, url: str, way: str, tables: int, seconds: int) -> Result:
        wanted = _moves_for_a_table(way, tables, seconds)
        with psycopg.connect(self._database_url, autocommit=True) as database:
            plans = [self._matches_for(pair, wanted, database) for pair in self._pairs[:tables]]
        return _run(seconds, url=url, way=way, tables=plans)

    def _matches_for(
        self, pair: tuple[Caller, Caller], wanted: float, database: psycopg.Connection
    ) -> list[dict[str, Any]]:
        matches: list[dict[str, Any]] = []
        while sum(len(match["moves"]) for match in matches) < wanted:
            match = pair[0].invite(pair[1])
            # Reading the seed behind the service's back leaves the run with nothing but moves.
            [(seed,)] = database.execute(
                "SELECT seed FROM games_match WHERE id = %s", [match["id"]]
            )
            moves = self._random_moves(seed, match["fairness"]["entropy"])
            matches.append({"id": match["id"], "tokens": [p.token for p in pair], "moves": moves})
        return matches

    def _random_moves(self, seed: str, entropy: str) -> list[tuple[int, dict[str, Any]]]:
        # The first two events are the two seats being taken.
        state, version, moves = engine.new_match(), 2, []
        while not state.is_over:
            if state.turn is None:
                state, events = engine.deal(state, shuffle(seed, entropy, state.hand_number + 1))
            else:
                move = self._rng.choice(engine.legal_moves(state))
                moves.append((state.turn, {**move_json(move), "version": version}))
                state, events = engine.apply(state, move)
            version += len(events)
        return moves


def _moves_for_a_table(way: str, tables: int, seconds: int) -> float:
    return _FASTEST[way] * (WARM_UP_SECONDS + seconds) / tables


def _run(seconds: int, **plan: object) -> Result:
    text = json.dumps({**plan, "warmUp": WARM_UP_SECONDS, "seconds": seconds})
    printed = subprocess.check_output(["node", NODE_DIR / "load.js"], input=text, text=True)
    return Result(**json.loads(printed))
