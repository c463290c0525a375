"""The example site and a standard OAuth client sign in, and a lost password is reset."""

import sys

import pytest
from playwright.sync_api import expect

from harness.callers import PASSWORD, Caller, ok
from harness.examples import output_of
from harness.mail import MailServer
from harness.processes import ROOT, Process, Service, eventually, free_port
from tests.full.web.apps import App
from tests.full.web.visitor import Visitor

SPENT_CODE = "c" * 43
SPENT = "This link has been used, or is over an hour old. Ask for a new one."
CHALLENGE_OF = """async (verifier) =>
    (await import("/oauth4webapi/build/index.js")).calculatePKCECodeChallenge(verifier)"""
# Consent is given already, so this takes the code and tries it wrongly, rightly, and again.
EXCHANGES = """async ({ issuer, client_id, back, verifier }) => {
    const oauth = await import("/oauth4webapi/build/index.js");
    const options = { [oauth.allowInsecureRequests]: true, algorithm: "oauth2" };
    const found = await oauth.discoveryRequest(new URL(issuer), options);
    const server = await oauth.processDiscoveryResponse(new URL(issuer), found);
    const client = { client_id };
    const consent = oauth.validateAuthResponse(server, client, new URL(location.href));
    const outcomes = [];
    const wrong = oauth.generateRandomCodeVerifier();
    const tries = [[back, wrong], [`${back}x`, verifier], [back, verifier], [back, verifier]];
    for (const [uri, proof] of tries) {
        const answer = await oauth.authorizationCodeGrantRequest(
            server, client, oauth.None(), consent, uri, proof, options);
        const outcome = oauth.processAuthorizationCodeResponse(server, client, answer);
        outcomes.push(await outcome.then((token) => token.token_type, (error) => error.error));
    }
    return outcomes;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """examples/stats-site, on an origin of its own."""
    folder, port = tmp_path_factory.mktemp("site"), free_port()
    for name in ("index.html", "stats.js"):
        (folder / name).symlink_to(ROOT / "examples/stats-site" / name)
    (folder / "oauth4webapi").symlink_to(ROOT / "node_modules/oauth4webapi")
    output_of(["npm", "install", "--offline", "--prefix", folder, ROOT / "clients/javascript"])
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", port]
    with Process(command, folder / "log", cwd=folder) as server:
        eventually(lambda: "Serving" in server.log)
        yield f"http://127.0.0.1:{port}/"


@pytest.fixture
def client_id(sign_up):
    body = {"name": "<i>Stats</i>", "redirect_uris": ["http://127.0.0.1/"]}
    return ok(sign_up().post("apps/", body), 201)["client_id"]


def start_signing_in(visitor, site, client_id):
    visitor.page.goto(site)
    visitor.page.get_by_label("Bergen's address").fill(visitor.origin)
    visitor.page.get_by_label("client id").fill(client_id)
    visitor.button("Sign in with Bergen").click()
    visitor.sees("Let <i>Stats</i> use your account?")


def test_a_logged_in_player_consents_in_one_click_and_later_disconnects(
    visit, sign_up, site, client_id
):
    me = sign_up()
    me.do(me.create(visibility="private"), "resign")
    visitor = visit("", me)
    start_signing_in(visitor, site, client_id)
    expect(visitor.page.get_by_label("Password")).to_be_hidden()
    visitor.expect_accessible()

    visitor.button("Allow").click()
    visitor.sees(f"{me.username} has won 0 of 1 matches.")

    visitor.page.reload()
    visitor.sees("has won 0 of 1 matches.")

    visitor.go("settings")
    expect(visitor.region("Connected apps")).to_contain_text("Reads your history. Last used")
    visitor.button("Disconnect").click()
    expect(visitor.region("Connected apps")).to_contain_text("None.", use_inner_text=True)
    assert [token["app"] for token in me.read("tokens/")["results"]] == [None]
    visitor.page.goto(site)
    visitor.sees("Not signed in: unauthenticated")
    visitor.expect_logged("401")


def test_a_stranger_denies_then_gives_a_password_then_signs_out(visit, sign_up, site, client_id):
    me, visitor = sign_up(), visit("log-in")
    visitor.sees("ask this site's operator")
    start_signing_in(visitor, site, client_id)
    visitor.button("Deny").click()
    visitor.sees("Not signed in: access_denied")

    start_signing_in(visitor, site, client_id)
    visitor.submit_credentials(me.username, "not the password", "Allow")
    visitor.sees("do not match")
    visitor.expect_accessible()
    visitor.submit_credentials(me.username, PASSWORD, "Allow")
    visitor.sees("has won 0 of 0")

    visitor.button("Sign out").click()
    visitor.sees("Sign in with Bergen")
    assert len(me.read("tokens/")["results"]) == 1


def test_a_wrong_verifier_a_changed_uri_and_a_used_code_are_refused(
    visit, sign_up, site, client_id
):
    visitor = visit("", sign_up())
    visitor.page.goto(site)
    verifier = "v" * 43
    challenge = visitor.page.evaluate(CHALLENGE_OF, verifier)
    visitor.page.goto(
        f"{visitor.origin}/oauth/authorize?response_type=code&client_id={client_id}"
        f"&redirect_uri={site}&code_challenge={challenge}&code_challenge_method=S256"
    )
    visitor.sees("You are logged in as")
    visitor.button("Allow").click()
    visitor.page.wait_for_url(f"{site}?code=*")

    given = {"issuer": visitor.origin, "client_id": client_id, "back": site, "verifier": verifier}
    outcomes = visitor.page.evaluate(EXCHANGES, given)

    assert outcomes == ["invalid_grant", "invalid_grant", "bearer", "invalid_grant"]
    visitor.expect_logged("400")


def test_a_lost_password_is_reset_by_mail(browser, tmp_path):
    mailbox = MailServer()
    service = Service(tmp_path, EMAIL_URL=mailbox.url)
    service.env["BERGEN_PUBLIC_URL"] = service.url
    with mailbox, service:
        anyone = Caller.at(service.url)
        visitor = Visitor(browser, service.url, anyone.sign_up("Kari"))
        visitor.go("settings")
        visitor.region("E-mail").get_by_label("E-mail address").fill("kari@example.org")
        visitor.region("E-mail").get_by_label("Current password").fill(PASSWORD)
        visitor.button("Save address").click()
        visitor.sees("not confirmed yet")
        visitor.go(f"confirm/{SPENT_CODE}")
        visitor.sees("This link does not work")
        visitor.expect_logged("400")
        visitor.page.goto(mailbox.link())
        visitor.sees("If you lose the password of Kari")
        visitor.page.reload()
        visitor.sees("Your address is confirmed")
        visitor.link("Go to Settings").click()
        expect(visitor.region("E-mail")).to_be_visible()
        visitor.page.go_back()
        expect(visitor.page.get_by_role("heading", level=1)).to_have_text(
            "Your address is confirmed"
        )
        visitor.expect_accessible()

        visitor.go("settings")
        visitor.region("E-mail").get_by_label("E-mail address").fill("Kari <kari@straße.example>")
        visitor.region("E-mail").get_by_label("Current password").fill(PASSWORD)
        visitor.button("Save address").click()
        visitor.sees("kari@straße.example is not confirmed yet")
        visitor.sees("kari@example.org stays your address")
        assert "/#/confirm/" in mailbox.link()

        visitor.go("log-in")
        visitor.link("Forgot your password?").click()
        visitor.page.get_by_label("E-mail address").fill("Kari@example.org")
        visitor.button("Mail me a link").click()
        visitor.sees("a link is on its way")
        visitor.expect_accessible()
        visitor.page.context.close()

        visitor = Visitor(browser, service.url, None)
        visitor.go(f"reset/{SPENT_CODE}")
        visitor.sees(SPENT)
        expect(visitor.link("Log in")).to_have_attribute("href", "#/log-in")
        visitor.expect_logged("400")
        visitor.page.goto(mailbox.link())
        visitor.sees("You will be logged in here as Kari")
        visitor.page.get_by_label("New password").fill("a double six to open")
        visitor.expect_accessible()
        visitor.button("Set password").click()
        expect(visitor.link("Kari")).to_be_visible()
        ok(anyone.post("tokens/", {"username": "Kari", "password": "a double six to open"}), 201)
        visitor.page.context.close()
        assert visitor.errors == []

        app, visitor = (
            App(anyone.sign_up("Author"), service.url),
            Visitor(browser, service.url, None),
        )
        visitor.page.goto(app.link)
        visitor.link("Forgot your password?").click()
        visitor.page.get_by_label("E-mail address").fill("kari@example.org")
        visitor.button("Mail me a link").click()
        visitor.sees("a link is on its way")
        other_tab = visitor.new_tab(mailbox.link().partition("/#/")[2])
        other_tab.page.get_by_label("New password").fill("a double five to follow")
        other_tab.button("Set password").click()
        for tab in (other_tab, visitor):
            tab.sees("You are logged in as Kari.")
            assert app.allowed_by(tab)["username"] == "Kari"
        visitor.page.context.close()
    assert visitor.errors == []
    assert "example.org" not in service.log
