"""A club that keeps a round robin running, and the check that no round was lost or doubled."""

import time
from collections import Counter

from benchmarks.faults.clients import RETRY_SECONDS, Client
from benchmarks.faults.journal import Json
from harness.callers import Caller

MEMBERS = 6
_CPUS = ["easy", "hard"]
_MATCHES_IN_A_ROUND = (MEMBERS + len(_CPUS)) // 2
_TERMS = {
    "name": "Round robin",
    "format": "round_robin",
    "rules": {"target": 4},
    "turn_seconds": 3600,
    "break_seconds": 1,
    "visibility": "unlisted",
    "cpus": _CPUS,
}


class Club(Client):
    """Its members resign at once, so that rounds are dealt as often as they can be."""

    def _play_once(self) -> None:
        # In turn, since one player may organise only so many in an hour.
        organiser = self._players[len(self._journal.tournament_ids) % MEMBERS]
        key = self._ask(organiser, "tournament", "tournaments/", _TERMS)["id"]
        self._journal.tournament_ids.append(key)
        path = f"tournaments/{key}/"
        for member in self._players:
            self._ask(member, "tournament", f"{path}join/", {})
        shown = self._ask(organiser, "tournament", f"{path}start/", {})
        while shown["status"] != "finished":
            running = self._ask(organiser, "read", f"matches/?tournament={key}&status=active")
            is_in_play = any(match["seats"][0]["username"] for match in running["results"])
            if self.last_match.is_set() and is_in_play:
                self._ask(organiser, "tournament", f"{path}cancel/", {})
                return
            for match in running["results"]:
                self._resign(match)
            time.sleep(RETRY_SECONDS)
            shown = self._ask(organiser, "read", path)

    def _resign(self, match: Json) -> None:
        for member in self._players:
            if member.username == match["seats"][0]["username"]:
                self._ask(member, "tournament", f"matches/{match['id']}/resign/", {})


def rounds_and_faults(anyone: Caller, tournament_id: str) -> tuple[int, int]:
    """How many rounds were dealt, and in how many ways they differ from one whole round each."""
    shown = anyone.read(f"tournaments/{tournament_id}/")
    rounds = anyone.read(f"tournaments/{tournament_id}/rounds/")["results"]
    matches = anyone.read("matches/", tournament=tournament_id, limit=100)["results"]
    pairings = [pairing for one in rounds for pairing in one["pairings"]]
    last = shown["round"] if shown["status"] == "cancelled" else shown["rounds"]
    by_round = Counter(match["tournament"]["round"] for match in matches)
    faults = [
        shown["status"] not in ("finished", "cancelled"),
        by_round != dict.fromkeys(range(1, last + 1), _MATCHES_IN_A_ROUND),
        {pairing["match_id"] for pairing in pairings} != {match["id"] for match in matches},
        len({frozenset(pairing["entrants"]) for pairing in pairings}) != len(matches),
        shown["status"] == "finished"
        and sum(row["wins"] for row in shown["standings"]) != len(matches),
    ]
    return len(rounds), sum(faults)
