"""An app that a visitor signs in to."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from harness.callers import Caller, ok
from harness.oauth import CHALLENGE, Flow, register


class App:
    """Its redirect URI is a file of the service's, so that the browser has somewhere to arrive."""

    def __init__(self, owner, site):
        self.back = f"{site}/favicon.svg"
        self.flow = Flow(owner.http, ok(register(owner, self.back), 201)["client_id"], site)
        asked = {"response_type": "code", "client_id": self.flow.client_id, "state": "a&b"}
        asked |= {"code_challenge": CHALLENGE, "code_challenge_method": "S256"}
        self.link = f"{site}/oauth/authorize?{urlencode(asked | {'redirect_uri': self.back})}"

    def allowed_by(self, visitor):
        """The player whom the app is then signed in as."""
        visitor.sees("Let Stats use your account?")
        visitor.button("Allow").click()
        visitor.page.wait_for_url(f"{self.back}?*")
        assert "#" not in visitor.page.url
        answer = dict(parse_qsl(urlsplit(visitor.page.url).query))
        assert answer["state"] == "a&b"
        token = ok(self.flow.exchange(answer["code"], redirect_uri=self.back))["access_token"]
        return Caller(self.flow.http, token).read("me/")
