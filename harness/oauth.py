"""An app's side of the authorization code flow, by plain requests."""

import base64
import hashlib
from urllib.parse import parse_qsl, urlsplit

from harness.callers import PASSWORD, Caller, ok

BACK = "https://stats.example/back?site=1"
VERIFIER = "v" * 43
CHALLENGE = base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode()[:-1]


def register(owner, *uris, name="Stats"):
    return owner.post("apps/", {"name": name, "redirect_uris": uris or [BACK]})


class Flow:
    def __init__(self, http, client_id, site):
        self.http, self.client_id, self.site = http, client_id, site

    def ask(self, answer=None, headers=None, **changes):
        usual = {"response_type": "code", "client_id": self.client_id, "redirect_uri": BACK}
        usual |= {"scope": "history", "state": "a&b", "code_challenge": CHALLENGE}
        asked = usual | {"code_challenge_method": "S256"} | changes
        params = {name: value for name, value in asked.items() if value is not None}
        method, url = "POST" if answer else "GET", f"{self.site}/oauth/authorize"
        return self.http.request(method, url, params=params, data=answer, headers=headers)

    def code(self, player=None, **changes):
        answer = {"token": player.token} if player else {"username": "ada", "password": PASSWORD}
        return sent_back(self.ask(answer, **changes))["code"]

    def exchange(self, code, **changes):
        form = {"grant_type": "authorization_code", "client_id": self.client_id, "code": code}
        form |= {"redirect_uri": BACK, "code_verifier": VERIFIER}
        return self.http.post(f"{self.site}/oauth/token", data=form | changes)

    def caller(self, player=None, **changes):
        return Caller(self.http, ok(self.exchange(self.code(player, **changes)))["access_token"])


def sent_back(response):
    assert response.status_code == 303, response.text
    return dict(parse_qsl(urlsplit(response.headers["Location"]).query))
