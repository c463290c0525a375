"""Real Chromium against a real server. Any console error, a CSP violation included, fails."""

import secrets

import pytest
from playwright.sync_api import sync_playwright

from harness.callers import Caller
from tests.full.chromium import chromium
from tests.full.needs import need
from tests.full.web.scenes import start_lesson
from tests.full.web.visitor import AXE, Visitor


# Not for the session: Playwright keeps an event loop running, which the ORM refuses.
@pytest.fixture(scope="package")
def playwright():
    need(AXE.exists(), "the tests of pages need `npm ci`")
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with chromium(playwright) as running:
        yield running


@pytest.fixture
def visit(browser, service):
    """Opens a page in a browser of its own, logged in if given an account."""
    visitors = []

    def open_page(route="", account=None, **options):
        visitors.append(Visitor(browser, service.url, account, **options))
        visitors[-1].go(route)
        return visitors[-1]

    yield open_page
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []


@pytest.fixture
def sign_up(service):
    """Makes a player on the live service. Tests share it, so names get a number."""
    anyone = Caller.at(service.url)
    yield lambda name="player": anyone.sign_up(f"{name}{secrets.randbelow(10**6):06}")
    anyone.http.close()


@pytest.fixture
def lesson(sign_up):
    me, rival = sign_up(), sign_up("rival")
    return start_lesson(me, rival), me, rival
