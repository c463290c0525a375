"""What happens on a release before it is frozen: a little of everything that it can store."""

import random

from harness.callers import PASSWORD, ok, play_out
from harness.processes import eventually
from tests.releases.answers import callers_at
from tests.releases.carrying_on import wait_until_ready

SHORT = {"preset": "short"}
OPEN = {"kind": "open"}
TILES = [f"{low}-{high}" for high in range(7) for low in range(high + 1)]
# Nobody is in both, so the veterans' history stands still while the last matches are finished.
VETERANS = ("Ada", "Bjørn", "Cyrus", "İpek", "李小龍", "Dmitri")
LATECOMERS = ("Nora", "Omar", "Pia", "Quinn")


def cpu(level):
    return {"kind": "cpu", "level": level}


def invite(name):
    return {"kind": "invite", "username": name}


class Story:
    def __init__(self, service):
        self.service = service
        self.rng = random.Random(1)
        self.tokens = {"nobody": None}
        self.usernames = []
        # The seats' callers, by name, of each match that will be asked about.
        self.tables = {}
        self.reviewed = []
        self.keyed_requests = []
        self.callers = callers_at(service, self.tokens)

    def with_workers(self):
        self._accounts()
        self._finished_matches()
        self._forfeits()
        self._ladders()
        self._cancelled_matches()
        self._imports()
        self._unfinished_matches()
        for match_id in self.reviewed:
            wait_until_ready(self.callers["Ada"], f"matches/{match_id}/review/")

    def without_workers(self):
        """Leaves a rating, a review and a CPU's turn owed."""
        unrated = self._play(self._start(["Pia", "Quinn"], rules=SHORT))
        self.reviewed.append(unrated["id"])
        assert self.callers["Pia"].get(f"matches/{unrated['id']}/review/").status_code == 202
        match = self._start(["Quinn", cpu("hard")], rules=SHORT)
        while match["turn"] == 0:
            match = self.callers["Quinn"].do(match, "moves", match["you"]["legal_moves"][0])

    def _accounts(self):
        nobody = self.callers["nobody"]
        for name in (*VETERANS, *LATECOMERS, "Leaver"):
            self.tokens[name] = nobody.sign_up(name).token
        self.tokens["Robo"] = nobody.sign_up("Robo", bot=True).token
        self.usernames = [*VETERANS, *LATECOMERS, "Robo"]
        for name in ("guest", "late guest"):
            self.tokens[name] = nobody.guest().token
        for device in ("phone", "revoked"):
            login = {"username": "Ada", "password": PASSWORD, "name": device}
            self.tokens[f"Ada's {device}"] = ok(nobody.post("tokens/", login), 201)["token"]
        self.callers = callers_at(self.service, self.tokens)
        ok(self.callers["Ada's revoked"].request("DELETE", "tokens/current/"), 204)
        for name in ("Robo", "Pia"):
            ok(self.callers["Ada"].request("PUT", f"me/blocks/{name}/"), 204)

    def _finished_matches(self):
        house_rules = {"target": 7, "draw": "until_playable", "reserve": 0, "opener": "highest"}
        duel = self._start(["Ada", "Bjørn"], entropy="lucky_7")
        reviewed = [
            duel,
            self._start(["Ada", cpu("expert")], rules=SHORT, auto_draw=True),
            self._start(["Ada", "Cyrus", "İpek"], rules=SHORT),
            self._start(["Ada", cpu("easy")], rules={"target": 5}, deals=[TILES, TILES[::-1]]),
        ]
        others = [
            self._start(["Ada", "Bjørn", "Cyrus", "李小龍"], rules=SHORT),
            self._start(["Ada", "guest", cpu("medium"), cpu("hard")], rules=house_rules),
            self._start(["Ada", "Bjørn"], rules=SHORT, visibility="private", turn_seconds=None),
            self._start(["Robo", "Cyrus"], rules=SHORT, visibility="unlisted"),
        ]
        for match in reviewed + others:
            self._play(match)
        self.reviewed += [match["id"] for match in reviewed]
        rematch = self._keyed("Bjørn", f"matches/{duel['id']}/rematch/")
        self._keyed("Ada", f"matches/{duel['id']}/rematch/")
        self.tables[rematch["id"]] = ["Bjørn", "Ada"]
        self._keyed("Ada", f"matches/{rematch['id']}/resign/")

    def _forfeits(self):
        timed_out = self._move(self._start(["Ada", "Dmitri"], rules=SHORT, turn_seconds=5), 4)
        eventually(lambda: self.callers["Ada"].see(timed_out)["result"], 60)
        table = self._move(self._start(["Ada", "Bjørn", "Dmitri"], rules=SHORT), 5)
        self.callers["Dmitri"].do(table, "resign")
        self.reviewed.append(self._play(table)["id"])
        self._play(self._start(["Ada", "Leaver"], rules=SHORT))
        self._move(self._start(["Leaver", "Bjørn"]), 3)
        ok(self.callers["Leaver"].request("DELETE", "me/", {"current_password": PASSWORD}), 204)

    def _ladders(self):
        """Enough rated matches to put two people on a leaderboard, and one on the CPUs'."""
        pairs = [[name, rival] for name in VETERANS[:2] for rival in VETERANS[2:] * 2]
        for seats in [*pairs, ["Ada", "Bjørn"], *[["Ada", cpu("easy")]] * 9]:
            match = self._play(self._start(seats, rules=SHORT))
            del self.tables[match["id"]]

    def _cancelled_matches(self):
        declined = self._open("Ada", [invite("Bjørn")], ["Bjørn"])
        self._keyed("Bjørn", f"matches/{declined['id']}/leave/")
        withdrawn = self._open("Ada", [OPEN, OPEN], ["Cyrus", None])
        for name, action in (("Cyrus", "join"), ("Cyrus", "leave"), ("Ada", "leave")):
            self.callers[name].do(withdrawn, action)

    def _imports(self):
        for match_id in (self.reviewed[0], self.reviewed[-1]):
            record = self.callers["Ada"].read(f"matches/{match_id}/record/")
            self.tables[self._keyed("Cyrus", "records/", record)["id"]] = ["Cyrus"]

    def _unfinished_matches(self):
        duel = self._move(self._start(["Nora", "Omar"], rules=SHORT), 5)
        mover = self.tables[duel["id"]][duel["turn"]]
        move = self.callers[mover].see(duel)["you"]["legal_moves"][0]
        self._keyed(mover, f"matches/{duel['id']}/moves/", move)
        brief = {"target": 5}
        self._move(self._start(["Nora", "Omar", "Pia"], rules=SHORT, auto_draw=True), 4)
        self._move(self._start(["Nora", "late guest", "Pia", cpu("easy")], rules=brief), 2)
        self._move(self._start(["Nora", cpu("medium")], rules=brief, deals=[TILES]), 1)
        self._open("Omar", [invite("Nora")], ["Nora"], rules=brief, visibility="private")
        half_full = self._open("Nora", [OPEN, OPEN], ["Omar", "Pia"], rules=brief)
        self.callers["Omar"].do(half_full, "join")
        quick = self._keyed("Quinn", "matches/quick/", SHORT | {"turn_seconds": 3600})
        self.tables[quick["id"]] = ["Quinn", "Nora"]

    def _keyed(self, name, path, body=None):
        """A POST with an idempotency key, which is kept to be sent again."""
        key = f"key-{len(self.keyed_requests)}"
        response = self.callers[name].post(path, body, headers={"Idempotency-Key": key})
        assert response.is_success, response.text
        self.keyed_requests.append((name, path, body, key))
        return response.json()

    def _open(self, host, opponents, guests, **settings):
        match = self._keyed(host, "matches/", {"opponents": opponents, **settings})
        self.tables[match["id"]] = [host, *guests]
        return match

    def _start(self, seats, **settings):
        """A dealt match. A seat is a caller's name or a CPU, and the first makes the match."""
        host, *others = seats
        names = [seat if isinstance(seat, str) else None for seat in others]
        opponents = [
            invite(self.callers[name].read("me/")["username"]) if name else seat
            for name, seat in zip(names, others, strict=True)
        ]
        match = self._open(host, opponents, names, **settings)
        for name in filter(None, names):
            self.callers[name].do(match, "join")
        return self.callers[host].see(match)

    def _people(self, match):
        return [name and self.callers[name] for name in self.tables[match["id"]]]

    def _move(self, match, moves):
        """The match after so many moves by people, once it is a person's turn again."""
        people = self._people(match)
        while True:
            match = people[0].see(match)
            if (mover := people[match["turn"]]) is None:
                people[0].see(match, after=match["version"], wait=20)
            elif moves == 0:
                return match
            else:
                mover.do(match, "moves", self.rng.choice(mover.see(match)["you"]["legal_moves"]))
                moves -= 1

    def _play(self, match):
        return play_out(match, self._people(match), self.rng)
