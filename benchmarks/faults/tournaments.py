"""A club that keeps a round robin running, and the checks that nothing was lost or doubled."""

import time
from collections import Counter
from collections.abc import Sequence

from benchmarks.faults.clients import RETRY_SECONDS, Client
from benchmarks.faults.journal import Journal, Json
from harness.callers import Caller, ok
from harness.scenes import every_page

MEMBERS = 6
_ADMINS = 4
_CPUS = ["easy", "hard"]
_MATCHES_IN_A_ROUND = (MEMBERS + len(_CPUS)) // 2
_TERMS = {
    "name": "Round robin",
    "format": "round_robin",
    "rules": {"target": 4},
    "turn_seconds": 3600,
    "break_seconds": 1,
    "cpus": _CPUS,
}


class Club(Client):
    """Its members resign at once, so that rounds are dealt as often as they can be."""

    def __init__(self, url: str, players: Sequence[Caller], seed: str, journal: Journal) -> None:
        super().__init__(url, players, seed, journal)
        founder, *others = players
        self._id = ok(founder.post("clubs/", {"name": "Harbour", "open": True}), 201)["id"]
        self._path = f"clubs/{self._id}/"
        for member in others:
            ok(member.post(f"{self._path}join/"))
        for admin in players[1:_ADMINS]:
            path = f"{self._path}members/{admin.player['id']}/"
            ok(founder.request("PATCH", path, {"role": "admin"}))

    def faults(self, members: Sequence[Caller]) -> int:
        """In how many ways its members, news and standings differ from what was played."""
        reader = members[_ADMINS]
        present = [one["username"] for one in every_page(reader, f"{self._path}members/")]
        news = every_page(reader, "me/news/", after=0, limit=100)
        announced = [item["tournament_id"] for item in news if item["type"] == "club_tournament"]
        finished = every_page(reader, "matches/", club=self._id, status="finished", limit=100)
        played = Counter(seat["username"] for match in finished for seat in match["seats"])
        standings = reader.read(f"{self._path}standings/")["results"]
        names = sorted(member.username for member in members)
        return sum(
            [
                sorted(present) != names,
                announced != self._journal.tournament_ids,
                {row["username"]: row["matches"] for row in standings}
                != {name: played[name] for name in names},
            ]
        )

    def _play_once(self) -> None:
        for action in ("leave", "join"):
            self._ask(self._players[-1], "club", f"{self._path}{action}/", {})
        # In turn, since one player may organise only so many in an hour.
        organiser = self._players[len(self._journal.tournament_ids) % _ADMINS]
        key = self._ask(organiser, "tournament", "tournaments/", _TERMS | {"club": self._id})["id"]
        self._journal.tournament_ids.append(key)
        path = f"tournaments/{key}/"
        for member in self._players:
            self._ask(member, "tournament", f"{path}join/", {})
        shown = self._ask(organiser, "tournament", f"{path}start/", {})
        its_running = f"matches/?tournament={key}&status=active"
        while shown["status"] not in ("finished", "cancelled"):
            running = self._ask(organiser, "read", its_running)["results"]
            is_in_play = any(match["seats"][0]["username"] for match in running)
            if self.last_match.is_set() and is_in_play:
                self._ask(organiser, "tournament", f"{path}cancel/", {})
            for match in running:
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
