"""Clients that play match after match."""

import contextlib
import time
from collections.abc import Sequence
from typing import NamedTuple

import httpx

from benchmarks.faults.clients import RETRY_SECONDS, Client
from benchmarks.faults.journal import Journal, Json, Played
from harness.callers import Caller

TURN_SECONDS = 5
_MOST_THINKING_SECONDS = 0.4
_LONG_OUTAGE_SECONDS = 4
_DAWDLING_SECONDS = 2.5
_REVIEWED_SHARE = 0.1


class Lineup(NamedTuple):
    people: int
    levels: tuple[str, ...] = ()
    # These players stop moving and must lose on time, which shows that the clocks do run.
    walks_away: bool = False
    # After a long outage these use some of their clock. The others move before any sweep could
    # forfeit them, so they would not notice a clock that had run on.
    dawdles: bool = False
    on_sockets: bool = False


LINEUPS = (
    Lineup(2, walks_away=True),
    Lineup(1, ("easy",)),
    Lineup(1, ("medium",)),
    Lineup(1, ("hard",)),
    Lineup(1, ("expert",)),
    Lineup(2, ("medium",)),
    Lineup(3),
    *[Lineup(2, on_sockets=True)] * 2,
    Lineup(4),
    *[Lineup(2, dawdles=True)] * 4,
)


class Table(Client):
    def __init__(
        self, url: str, lineup: Lineup, players: Sequence[Caller], seed: str, journal: Journal
    ) -> None:
        super().__init__(url, players, seed, journal)
        self._lineup = lineup

    def _play_once(self) -> None:
        people = self._rng.sample(self._players, self._lineup.people)
        opponents = [{"kind": "open"} for _ in people[1:]]
        opponents += [{"kind": "cpu", "level": level} for level in self._lineup.levels]
        terms = {"opponents": opponents, "rules": {"preset": "short"}, "turn_seconds": TURN_SECONDS}
        match = self._ask(people[0], "lobby", "matches/", terms)
        played, path = Played(match["id"]), f"matches/{match['id']}/"
        self._journal.matches.append(played)
        for person in people[1:]:
            match = self._ask(person, "lobby", f"{path}join/", {})
        while match["status"] == "active":
            match = self._step(match, people, played)
        if self._rng.random() < _REVIEWED_SHARE:
            while "choices" not in self._ask(people[0], "read", f"{path}review/"):
                time.sleep(RETRY_SECONDS)
        played.was_seen_out = True

    def _step(self, match: Json, people: list[Caller], played: Played) -> Json:
        path, turn = f"matches/{match['id']}/", match["turn"]
        has_moved = any(event["seat"] == turn for event in match["hand"]["history"])
        # Not before their first move in the hand, which has a longer clock.
        played.was_abandoned = self._lineup.walks_away and has_moved
        if turn >= len(people) or played.was_abandoned:
            return self._wait_for_change(people[0], match)
        if match["you"]["seat"] != turn:
            return self._ask(people[turn], "read", path)
        self.last_match.wait(self._rng.uniform(0, _MOST_THINKING_SECONDS))
        move = self._rng.choice(match["you"]["legal_moves"])
        sent_at = time.monotonic()
        match = self._move(people[turn], match, move)
        played.moves.append((turn, move["type"], move["tile"]))
        if match["status"] == "active" and match["turn"] >= len(people):
            match = self._wait_for_change(people[turn], match)
            self._journal.last_answered_move = max(self._journal.last_answered_move, sent_at)
        return match

    def _move(self, person: Caller, match: Json, move: Json) -> Json:
        # With no version, only the key keeps a repeated move from landing on a later turn.
        del move["version"]
        return self._ask(person, "move", f"matches/{match['id']}/moves/", move)

    def _wait_for_change(self, person: Caller, match: Json) -> Json:
        path = f"matches/{match['id']}/?after={match['version']}&wait=10"
        while (latest := self._ask(person, "wait", path))["version"] == match["version"]:
            pass
        return latest

    def _before_retry(self, unanswered_seconds: float) -> bool:
        if is_long := self._lineup.dawdles and unanswered_seconds > _LONG_OUTAGE_SECONDS:
            self._dawdle()
        return is_long

    def _dawdle(self) -> None:
        while not self.give_up.wait(RETRY_SECONDS):
            with contextlib.suppress(httpx.TransportError):
                if self._anyone.get("matches/", limit=1).is_success:
                    break
        time.sleep(_DAWDLING_SECONDS)
