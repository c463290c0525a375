"""Clubs in the states that tests start from, made through the API."""

from harness.callers import ok


class Society:
    """One club, with its founder and the members who joined in that order."""

    def __init__(self, founder, *members, **fields):
        self.founder = founder
        made = ok(founder.post("clubs/", {"name": "Thursday dominoes", **fields}), 201)
        self.id, self.invite, self.path = made["id"], made["invite"], f"clubs/{made['id']}/"
        for member in members:
            ok(self.join(member))

    def join(self, person):
        return person.post(f"{self.path}join/", {"invite": self.invite})

    def leave(self, person):
        return ok(person.post(f"{self.path}leave/"))

    def change(self, **fields):
        return ok(self.founder.request("PATCH", self.path, fields))

    def member_path(self, person):
        return f"{self.path}members/{person.player['id']}/"

    def remove(self, person):
        ok(self.founder.request("DELETE", self.member_path(person)), 204)

    def roles(self, reader=None):
        members = (reader or self.founder).read(f"{self.path}members/")["results"]
        return {member["username"]: member["role"] for member in members}

    def standings(self, reader=None, **period):
        return (reader or self.founder).read(f"{self.path}standings/", **period)["results"]
