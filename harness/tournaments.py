"""Tournaments in the states that tests start from, made through the API."""

import math
from collections import Counter

from harness.callers import ok

QUICK_RULES = {"target": 2}


class Event:
    """One tournament, and the callers who take part in it."""

    def __init__(self, organiser, **terms):
        self.organiser = organiser
        body = {"name": "Club night", "rules": QUICK_RULES, **terms}
        self.id = ok(organiser.post("tournaments/", body), 201)["id"]
        self.path = f"tournaments/{self.id}/"
        self.people = {}

    def send(self, caller, action, body=None):
        return caller.post(f"{self.path}{action}/", body)

    def do(self, caller, action, body=None):
        return ok(self.send(caller, action, body))

    def enter(self, *people):
        for person in people:
            self.do(person, "join", {"auto_draw": True})
            self.people[person.player["id"]] = person
        return self

    def start(self):
        self.do(self.organiser, "start")
        return self

    def see(self, caller=None):
        return (caller or self.organiser).read(self.path)

    def rounds(self):
        return self.organiser.read(f"{self.path}rounds/")["results"]

    def matches(self, **filters):
        return self.organiser.read("matches/", tournament=self.id, limit=100, **filters)["results"]

    def match_of(self, person):
        return person.read(f"matches/{self.see(person)['you']['match_id']}/")

    def seated_at(self, match):
        return [self.people.get(seat["player_id"]) for seat in match["seats"]]

    def standing_of(self, person):
        rows = self.see()["standings"]
        return next(row for row in rows if row["player_id"] == person.player["id"])

    def check_against_its_matches(self):
        """No round is lost or doubled, and the standings are what the matches alone add up to."""
        shown, rounds = self.see(), self.rounds()
        matches = {match["id"]: match for match in self.matches()}
        assert [one["number"] for one in rounds] == list(range(1, shown["round"] + 1))
        wins, earned, met = Counter(), Counter(), []
        for one in rounds:
            entrants = [entrant for pairing in one["pairings"] for entrant in pairing["entrants"]]
            assert len(entrants) == len(set(entrants))
            for pairing in one["pairings"]:
                scores = [(1, 0.5)]
                if pairing["match_id"]:
                    match = matches.pop(pairing["match_id"])
                    assert match["tournament"] == {"id": self.id, "round": one["number"]}
                    scores = [score_of(match, seat) for seat in match["seats"]]
                    met.append(frozenset(pairing["entrants"]))
                for entrant, score in zip(pairing["entrants"], scores, strict=True):
                    wins[entrant] += score[0]
                    earned[entrant] += score[1]
        assert not matches
        assert len(met) == len(set(met))
        for row in shown["standings"]:
            expected = wins[row["entrant"]], earned[row["entrant"]]
            assert math.dist((row["wins"], row["earned"]), expected) < 1e-5, (row, expected)
            assert row["points"] == row[shown["scoring"]]


def score_of(match, seat):
    if match["status"] == "cancelled":
        return 0, 0
    if seat["forfeit"]:
        return 0, 0
    least = 0.5 if match["result"]["reason"] == "forfeit" else 0
    return int(seat["place"] == 1), max(seat["earned"], least)
