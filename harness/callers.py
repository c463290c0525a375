"""Callers of the API. The same ones work in this process and against a live service."""

import secrets

import httpx

PASSWORD = "correct horse battery"


class Caller:
    """`get`, `post` and the like take a path under /api/v1/ and give httpx's response."""

    def __init__(self, http, token=None, player=None):
        self.http, self.token, self.player = http, token, player
        self.username = player and player["username"]

    @classmethod
    def at(cls, url):
        # No certificates are needed on loopback, and loading them is slow.
        return cls(httpx.Client(base_url=f"{url}/api/v1/", timeout=70, verify=False))

    def through(self, other):
        """This player, on the connection of `other`."""
        return Caller(other.http, self.token, self.player)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, json=None, headers=None, **options):
        headers = self.headers | (headers or {})
        return self.http.request(method, path, json=json, headers=headers, **options)

    def get(self, path, headers=None, **params):
        return self.request("GET", path, headers=headers, params=params or None)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json, **options)

    def read(self, path, **params):
        return ok(self.get(path, **params))

    def sign_up(self, username=None, **fields):
        body = {"username": username or f"p{secrets.token_hex(5)}", "password": PASSWORD, **fields}
        return Caller(self.http, **ok(self.post("players/", body), 201))

    def guest(self):
        return Caller(self.http, **ok(self.post("guests/"), 201))

    def create(self, **body):
        return ok(self.post("matches/", body), 201)

    def invite(self, *others, **body):
        """A match with `others`, who have all joined, as this caller sees it."""
        opponents = [{"kind": "invite", "username": other.username} for other in others]
        match = self.create(opponents=opponents, **body)
        for other in others:
            other.do(match, "join")
        return self.see(match)

    def see(self, match, part="", **params):
        return self.read(f"matches/{match['id']}/{part}", **params)

    def send(self, match, action, body=None, **options):
        return self.post(f"matches/{match['id']}/{action}/", body, **options)

    def do(self, match, action, body=None):
        return ok(self.send(match, action, body))


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status, code):
    """The problem in `response`, which must be this one."""
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    problem = response.json()
    assert (response.status_code, problem["status"], problem["code"]) == (status, status, code), (
        problem
    )
    if code == "invalid":
        counts = {field: len(messages) for field, messages in problem["errors"].items()}
        assert {field: len(codes) for field, codes in problem["error_codes"].items()} == counts
    return problem


def play_out(match, people, rng=None, idle=None):
    """Play to the end, by first or by random moves. `people` are the callers, by seat.

    On a CPU's turn this calls `idle`, or without one waits on the live service.
    """
    watcher = next(person for person in people if person)
    match = watcher.see(match)
    while match["status"] == "active":
        seat = match["seats"][match["turn"]]
        if seat["kind"] == "cpu" or seat["forfeit"]:
            if idle:
                idle()
            version = match["version"]
            match = watcher.see(match, after=version, wait=0 if idle else 60)
            assert idle or match["version"] > version, "the computer has not moved for a minute"
            continue
        mover = people[match["turn"]]
        if match["you"]["seat"] != match["turn"]:
            match = mover.see(match)
        moves = match["you"]["legal_moves"]
        match = mover.do(match, "moves", rng.choice(moves) if rng else moves[0])
    return watcher.see(match)
