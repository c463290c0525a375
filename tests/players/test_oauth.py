"""Apps and the authorization code flow. A standard client runs it in tests/web."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from games.tasks import clean_up
from harness.callers import PASSWORD, Caller, ok, refused
from harness.oauth import BACK, VERIFIER, Flow, register, sent_back
from players.accounts import services as accounts
from players.models import Player
from players.oauth.services import MOST_APPS
from tests.games.database import stored

SITE = "https://testserver"
ODD_URIS = ["com.example.app://", "com.example.app:///back", "https://stats.example/?a=%7E,b&c"]
METADATA = ["oauth-authorization-server", "openid-configuration"]


def error_of(response):
    assert "Location" not in response.headers
    return ok(response, 400)["error"]


@pytest.fixture
def flow(anyone, ada, bo):
    uris = (BACK, "http://127.0.0.1/back", "com.example.stats:/back", *ODD_URIS)
    app = ok(register(bo, *uris, name="<b>Stats</b>"), 201)
    return Flow(anyone.http, app["client_id"], SITE)


def test_the_page_names_the_app_as_text_and_cannot_be_framed(flow):
    page = flow.ask(scope="play")

    for words in ("&lt;b&gt;Stats&lt;/b&gt;", "Bjørn", "stats.example", "Play as you", "finished"):
        assert words in page.text
    assert "<b>" not in page.text
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["X-Frame-Options"] == "DENY"


@pytest.mark.parametrize("scope", ["", "history", "history play"])
def test_consent_gives_an_ordinary_token_with_the_scopes_asked_for(flow, ada, scope):
    back = sent_back(flow.ask({"token": ada.token, "decision": "allow"}, scope=scope))
    assert (back["state"], back["site"]) == ("a&b", "1")
    granted = ok(flow.exchange(back["code"]))
    app = Caller(flow.http, granted["access_token"])

    assert (granted["token_type"], granted["scope"]) == ("Bearer", scope)
    assert app.read("me/")["username"] == "Ada"
    beyond = app.get("tokens/")
    refused(beyond, 403, "insufficient_scope")
    assert (
        beyond.headers["WWW-Authenticate"] == 'Bearer error="insufficient_scope", scope="account"'
    )
    (listed,) = [token for token in ada.read("tokens/")["results"] if token["app"]]
    assert (listed["app"], listed["scopes"]) == ("<b>Stats</b>", scope.split())
    assert listed["last_used_at"]
    assert back["code"] not in str(stored())


def test_a_guest_who_signs_up_stays_connected(flow, anyone):
    guest = anyone.guest()
    app = flow.caller(guest)
    ok(guest.request("PATCH", "me/", {"username": "Kari", "password": PASSWORD}))
    assert app.read("me/")["username"] == "Kari"


def test_an_apps_token_cannot_consent(flow):
    answer = flow.ask({"token": flow.caller(scope="play").token})

    assert (answer.status_code, "no longer logged in" in answer.text) == (200, True)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"scope": "account"}, "invalid_scope"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": None}, "invalid_request"),
        ({"scope": "openid", "prompt": "none"}, "invalid_scope"),
    ],
)
def test_a_wrong_request_redirects_nobody_and_offers_a_way_back(flow, ada, changes, error):
    for answer in (None, {"token": ada.token}, {"decision": "deny"}):
        assert error_of(flow.ask(answer, **changes)) == error

    page = flow.ask(headers={"Accept": "text/html"}, **changes)
    assert (page.status_code, "Location" in page.headers) == (400, False)
    (link,) = re.findall(r'href="([^"]*)">go back to stats.example', page.text)
    back = dict(parse_qsl(urlsplit(html.unescape(link)).query))
    assert (back["error"], back["state"], back["iss"]) == (error, "a&b", SITE)


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
    ],
)
def test_a_form_on_another_site_gets_the_page_and_no_redirect(flow, ada, headers):
    for answer in ({"decision": "deny"}, {"token": ada.token}):
        assert "use your account?" in flow.ask(answer, headers).text
        assert sent_back(flow.ask(answer, {"Origin": SITE}))


@pytest.mark.parametrize("uri", ODD_URIS)
def test_a_uri_comes_back_as_it_was_registered(flow, ada, uri):
    for answer, first in [({"token": ada.token}, "code"), ({"decision": "deny"}, "error")]:
        location = flow.ask(answer, redirect_uri=uri).headers["Location"]
        assert re.match(f"{re.escape(uri)}[?&]{first}=", location)


def test_denying_needs_no_password(flow):
    back = sent_back(flow.ask({"decision": "deny"}))

    assert (back["error"], back["state"]) == ("access_denied", "a&b")


def test_only_a_registered_uri_is_ever_redirected_to(flow, ada):
    strays = ["https://evil.example/", BACK + "&x=1", "https://stats.example:8443/back?site=1"]
    strays += ["http://127.0.0.1:99/other", "http://127.0.0.1:99@evil.example/back", "\0", None]
    strays += ["http://localhost/back", "http://evil.example\\@127.0.0.1/back", "http://[/"]
    for uri in strays:
        for answer in (None, {"token": ada.token}, {"decision": "deny"}):
            for scope in ("history", "unknown"):
                assert (
                    error_of(flow.ask(answer, redirect_uri=uri, scope=scope)) == "invalid_request"
                )
    assert error_of(flow.ask(client_id="\0")) == "invalid_client"
    page = flow.ask(headers={"Accept": "text/html"}, redirect_uri=strays[0])
    assert page.status_code == 400
    assert "evil.example" not in page.text
    assert "<code>invalid_request</code>. Redirect URI is not supported" in page.text

    for uri in ("http://127.0.0.1:51004/back", "com.example.stats:/back"):
        assert flow.ask({"token": ada.token}, redirect_uri=uri).headers["Location"].startswith(uri)


def test_a_code_needs_its_verifier_uri_and_app(flow, cy):
    code, other = flow.code(), ok(register(cy), 201)["client_id"]

    assert error_of(flow.exchange(code, code_verifier="w" * 43)) == "invalid_grant"
    assert error_of(flow.exchange(code, code_verifier="")) == "invalid_request"
    assert error_of(flow.exchange(code, redirect_uri="http://127.0.0.1/back")) == "invalid_grant"
    assert error_of(flow.exchange(code, client_id=other)) == "invalid_grant"
    assert error_of(flow.exchange(code, grant_type="password")) == "unsupported_grant_type"
    assert flow.http.get(f"{SITE}/oauth/token").json()["error"] == "invalid_request"


def test_only_expired_codes_are_cleared_away(flow, clock):
    flow.code()
    clock.jump(seconds=61)
    fresh = flow.code()

    clean_up.run()

    assert len(stored()["AuthorizationCode"]) == 1
    ok(flow.exchange(fresh))


def test_using_a_code_again_is_refused_and_revokes_its_token(flow):
    code = flow.code()
    app = Caller(flow.http, ok(flow.exchange(code))["access_token"])

    assert error_of(flow.exchange(code)) == "invalid_grant"
    refused(app.get("me/"), 401, "unauthenticated")


def new_password(player):
    ok(player.request("PATCH", "me/", {"password": "so many tiles", "current_password": PASSWORD}))


def disconnect(player, flow):
    return player.request("DELETE", f"me/connections/{flow.client_id}/")


ENDINGS = {
    "a new password": lambda flow, ada, bo: new_password(ada),
    "a ban": lambda *_: accounts.set_banned(Player.objects.named("Ada"), banned=True),
    "disconnecting": lambda flow, ada, bo: ok(disconnect(ada, flow), 204),
    "the app's deletion": lambda flow, ada, bo: bo.request("DELETE", f"apps/{flow.client_id}/"),
    "its owner's ban": lambda *_: accounts.set_banned(Player.objects.named("Bjørn"), banned=True),
    "its owner's deletion": lambda flow, ada, bo: bo.request(
        "DELETE", "me/", {"current_password": PASSWORD}
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_a_token_and_a_code(flow, ada, bo, ending):
    app, code = flow.caller(), flow.code()

    ENDINGS[ending](flow, ada, bo)

    refused(app.get("me/"), 401, "unauthenticated")
    assert error_of(flow.exchange(code)) in ("invalid_grant", "invalid_client")


def test_a_code_lasts_a_minute(flow, clock):
    code = flow.code()
    clock.jump(seconds=61)

    assert error_of(flow.exchange(code)) == "invalid_grant"


def test_an_app_revokes_its_own_tokens_only(flow, ada):
    def revoke(token):
        form = {"client_id": flow.client_id, "token": token}
        return flow.http.post(f"{SITE}/oauth/revoke", data=form)

    app = flow.caller()
    assert error_of(revoke(ada.token)) == "invalid_grant"
    ok(revoke(app.token))
    ok(revoke(app.token))

    refused(app.get("me/"), 401, "unauthenticated")
    ok(ada.get("me/"))


def test_wrong_passwords_count_as_failed_logins(flow, anyone, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr("bergen_core.api.rates.time.time", lambda: 2_000_000.0)
    for _ in range(10):
        assert "do not match" in flow.ask({"username": "Ada", "password": "a guess"}).text

    right = {"username": "Ada", "password": PASSWORD}
    assert flow.ask(right).status_code == 429
    refused(anyone.post("tokens/", right), 429, "rate_limited")


@pytest.mark.parametrize("public_url", ["", "https://bergen.example"])
def test_the_metadata_and_every_redirect_name_one_issuer(flow, ada, settings, public_url):
    settings.PUBLIC_URL, issuer = public_url, public_url or SITE
    for name in METADATA:
        answer = flow.http.get(f"{SITE}/.well-known/{name}")
        metadata = ok(answer)
        assert (metadata["issuer"], metadata["token_endpoint"]) == (issuer, f"{issuer}/oauth/token")
        assert metadata["userinfo_endpoint"] == f"{issuer}/api/v1/me/"
        assert metadata["authorization_response_iss_parameter_supported"]
        assert answer.headers["Cache-Control"] == "no-store"
    for answer in ({"token": ada.token}, {"decision": "deny"}):
        assert sent_back(flow.ask(answer))["iss"] == issuer


def test_an_app_may_name_itself_by_basic_with_an_empty_secret(flow):
    def post(route, auth, **form):
        return flow.http.post(f"{SITE}/oauth/{route}", data=form, auth=auth)

    form = {"grant_type": "authorization_code", "code": flow.code(), "redirect_uri": BACK}
    form["code_verifier"] = VERIFIER
    assert (
        "has no secret"
        in ok(post("token", (flow.client_id, "x"), **form), 401)["error_description"]
    )
    assert ok(post("token", ("nobody", ""), **form), 401)["error"] == "invalid_client"
    assert error_of(post("token", None, **form)) == "invalid_client"

    token = ok(post("token", (flow.client_id, ""), **form))["access_token"]
    ok(post("revoke", (flow.client_id, ""), token=token))
    refused(Caller(flow.http, token).get("me/"), 401, "unauthenticated")


def test_an_app_is_listed_once_and_disconnected_whole(flow, ada, cy, clock):
    phone, laptop = flow.caller(scope="history"), flow.caller(scope="play")
    cys = flow.caller(cy)
    clock.jump(seconds=1)
    other_flow = Flow(flow.http, ok(register(cy, name="Other"), 201)["client_id"], SITE)
    other = other_flow.caller(scope="")
    ok(phone.get("me/"))

    first = ada.read("me/connections/?limit=1")
    second = ada.read(first["next"])
    assert [(one["name"], one["last_used_at"]) for one in first["results"]] == [("Other", None)]
    listed = {"client_id": flow.client_id, "name": "<b>Stats</b>", "scopes": ["history", "play"]}
    assert second["results"] == [listed | {"last_used_at": "2030-05-01T12:00:01.000Z"}]
    assert second["next"] is None
    refused(disconnect(laptop, other_flow), 403, "insufficient_scope")

    ok(disconnect(ada, flow), 204)

    assert [one.get("me/").status_code for one in (phone, laptop)] == [401, 401]
    assert [one.get("me/").status_code for one in (ada, cys, other)] == [200, 200, 200]
    assert [one["name"] for one in ada.read("me/connections/")["results"]] == ["Other"]
    refused(disconnect(ada, flow), 404, "not_found")


def test_an_app_that_has_only_a_code_can_be_disconnected(flow, ada):
    code = flow.code()

    ok(disconnect(ada, flow), 204)

    assert error_of(flow.exchange(code)) == "invalid_grant"


@pytest.mark.parametrize(
    ("uri", "cause"),
    [
        ("stats.example:8443/back", "Begin with https://"),
        ("stats.example:8443", "Begin with https://"),
        ("www.stats.example/back", "Begin with https://"),
        ("localhost:3000/back", "Begin with http://"),
        ("127.0.0.1:3000/back", "Begin with http://"),
        ("https://a.example/back,https://b.example/back", "several URIs"),
        ("https://a.example,https://b.example", "several URIs"),
        ("https://a.example/back, http://localhost/", "several URIs"),
        ("https://a.example/back;com.example.app:/back", "several URIs"),
        ("https://a.example/back,b.example/back", "several URIs"),
        ("https://a.example/back\nhttps://b.example/back", "several URIs"),
        ("https://a.example/back,", "several URIs"),
        ("https://https://stats.example/", "twice"),
        ("https://*.stats.example/back", "wildcard"),
        ("https://stats.example/*", "wildcard"),
    ],
)
def test_a_slip_in_a_uri_is_named(ada, uri, cause):
    assert cause in refused(register(ada, uri), 400, "invalid")["detail"]


@pytest.mark.parametrize(
    "uri",
    [
        "http://stats.example/",
        "javascript:alert(1)",
        "data:text/html,x",
        "https://stats.example/#top",
        "https://good.example@evil.example/",
        "https://stats.example/a b",
        "https:///back",
        "https://stats.example:port/",
        "/back",
    ],
)
def test_a_uri_that_is_not_safe_cannot_be_registered(ada, uri):
    assert [*refused(register(ada, uri), 400, "invalid")["errors"]] == ["redirect_uris.0"]


def test_apps_are_their_owners_alone_and_limited(anyone, ada, bo):
    refused(register(anyone.guest()), 403, "account_required")
    refused(register(ada, name="Stats\u202e"), 400, "invalid")
    apps = [ok(register(ada), 201) for _ in range(MOST_APPS)]
    refused(register(ada), 400, "invalid")

    assert sorted(ada.read("apps/")["results"], key=apps.index) == apps
    assert bo.read("apps/")["results"] == []
    refused(bo.request("DELETE", f"apps/{apps[0]['client_id']}/"), 404, "not_found")
