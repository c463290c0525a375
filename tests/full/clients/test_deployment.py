"""Other people's clients play on the documented deployment: Compose's commands, behind nginx."""

import json
import re
import secrets
import shutil
import ssl
import subprocess
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import sync_playwright

from harness.callers import Caller
from harness.compose import LASTING, Compose
from harness.processes import ROOT, eventually, free_port
from tests.full.chromium import chromium
from tests.full.clients.proxy import NGINX, Nginx, documented_settings
from tests.full.needs import need

HERE = Path(__file__).parent
CLIENT_GUIDE = ROOT / "docs/clients.md"
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}


@pytest.fixture(scope="module")
def proxy(tmp_path_factory, postgres, redis_server):
    need(NGINX, "nginx is not on PATH")
    folder, port = tmp_path_factory.mktemp("deployment"), free_port()
    compose = Compose(folder, postgres, redis_server, **documented_settings(port))
    compose.migrate()
    with ExitStack() as running:
        parts = [running.enter_context(compose.process(name)) for name in LASTING]
        nginx = running.enter_context(Nginx(folder, port, compose.port))
        compose.wait_until_healthy("web", "worker")
        yield nginx
        assert not [part.log for part in parts if '"level":"error"' in part.log]
        assert "[error]" not in nginx.log


@pytest.fixture
def through_proxy(proxy):
    trusting = ssl.create_default_context(cafile=proxy.certificate)
    with httpx.Client(base_url=f"{proxy.url}/api/v1/", verify=trusting, timeout=70) as http:
        yield Caller(http)


@pytest.fixture
def other_site():
    handler = partial(SimpleHTTPRequestHandler, directory=HERE / "page")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, chromium(playwright) as running:
        yield running


@pytest.fixture
def page(browser, other_site):
    with browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        page.goto(other_site)
        yield page


def outcome_of(page, function, argument):
    # Unlike `evaluate`, this gives up in the end.
    return page.wait_for_function(function, arg=argument, timeout=180_000).json_value()


@pytest.fixture
def java():
    """Runs PlayMatch.java against a URL, and gives what it saw."""
    need(shutil.which("javac"), "no JDK is on PATH")

    def play(url, *options):
        # The flags spare a short program the work of tuning itself.
        command = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", *options]
        command += [HERE / "PlayMatch.java", url, f"java{secrets.token_hex(4)}"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=180)
        assert done.returncode == 0, done.stderr
        seen = json.loads(done.stdout)
        assert (seen["friendly"]["visibility"], seen["friendly"]["rated"]) == ("private", False)
        return seen

    return play


def assert_rated_and_reviewed(seen, anyone):
    match, player = seen["match"], Caller(anyone.http, seen["token"])
    assert (match["seats"][1]["level"], match["result"]["reason"]) == ("expert", "target")
    assert eventually(lambda: player.read("me/")["ratings"]["cpu"])["matches"] == 1
    assert seen["review"]["choices"]
    assert seen["review"] == player.see(match, "review/")


def test_java_plays_through_nginx(proxy, through_proxy, java, tmp_path):
    store = tmp_path / "trusted.p12"
    trust = ["keytool", "-importcert", "-noprompt", "-file", proxy.certificate]
    subprocess.run([*trust, "-keystore", store, "-storepass", "public"], check=True)
    option = "-Djavax.net.ssl.trustStore"
    seen = java(proxy.url, f"{option}={store}", f"{option}Password=public")
    assert_rated_and_reviewed(seen, through_proxy)


def test_a_page_on_another_origin_plays_through_nginx(proxy, through_proxy, page):
    seen = outcome_of(page, "url => playMatch(url, 'Visitor')", proxy.url)
    assert_rated_and_reviewed(seen, through_proxy)
    assert seen["refusal"]["code"] == "invalid"
    assert seen["events"] == through_proxy.see(seen["match"], "events/")["results"]


def test_the_documented_follower_outlasts_a_bad_gateway(proxy, through_proxy, page):
    player = through_proxy.guest()
    match = player.do(player.create(), "resign")
    follow = re.search(r"async function follow.*?\n}", CLIENT_GUIDE.read_text(), re.DOTALL)[0]
    page.add_script_tag(content=follow)
    page.route("**/stream/*", lambda route: route.fulfill(status=502, headers=ANY_ORIGIN), times=2)
    seen = outcome_of(
        page,
        "async url => { const seen = []; await follow(url, (e) => seen.push(e)); return seen; }",
        f"{proxy.url}/api/v1/matches/{match['id']}/",
    )
    assert seen == through_proxy.see(match, "events/")["results"]


def test_links_lead_back_through_nginx(proxy, through_proxy):
    assert through_proxy.read("")["matches"] == f"{proxy.url}/api/v1/matches/"


def test_a_page_on_another_origin_plays_on_the_socket_through_nginx(proxy, through_proxy, page):
    player = through_proxy.guest()
    player.create(rules={"target": 4})
    play = """([url, token]) => new Promise((resolve, reject) => {
        const socket = new WebSocket(url);
        const send = (message) => socket.send(JSON.stringify(message));
        socket.onopen = () => send({ type: "hello", token });
        socket.onclose = reject;
        socket.onmessage = ({ data }) => {
            const { match } = JSON.parse(data);
            const move = match?.you.legal_moves[0];
            if (move) send({ type: "move", match_id: match.id, move });
            if (match?.result) resolve(match.result.reason);
        };
    })"""
    url = f"{proxy.url.replace('http', 'ws', 1)}/api/v1/socket/"
    assert outcome_of(page, play, [url, player.token]) == "target"
