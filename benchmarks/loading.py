"""How long the lobby takes on a slow phone connection: at a first visit, and at later ones."""

import argparse
import json
import shutil
import statistics
import tempfile
from collections import defaultdict

from playwright.sync_api import Browser, Page, sync_playwright

from harness.callers import Caller
from harness.processes import Service

SLOW = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000, "offline": False}
FORMS, OPEN_TABLES, OWN_TURNS = "form .primary", ".card .match-row", ".urgent .match-row"
# Notes when each of those first shows, by the page's own clock.
WATCH = f"""
    window.shownAt = {{}};
    new MutationObserver(() => {{
        for (const part of {json.dumps([FORMS, OPEN_TABLES, OWN_TURNS])}) {{
            if (document.querySelector(part)) shownAt[part] ??= performance.now();
        }}
    }}).observe(document, {{ childList: true, subtree: true }});
"""


def visit(page: Page, url: str, last: str) -> tuple[float, float, int]:
    """Seconds until it can be used and until it is whole, and the requests that were not cached."""
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    page.wait_for_selector(last)
    shown = page.evaluate("shownAt")
    fetched = page.evaluate(
        "performance.getEntriesByType('resource').filter(one => one.transferSize).length"
    )
    return shown[FORMS] / 1000, shown[last] / 1000, fetched + 1


def visits(browser: Browser, url: str, player: Caller, language: str) -> dict[str, tuple]:
    with browser.new_context(locale=language) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", SLOW)
        found = {"first": visit(page, url, OPEN_TABLES)}
        page.wait_for_timeout(4000)
        found["later"] = visit(page, url, OPEN_TABLES)
        session = json.dumps({"token": player.token, **player.player})
        page.evaluate("session => localStorage.setItem('bergen.session', session)", session)
        return found | {"later, logged in": visit(page, url, OWN_TURNS)}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.loading")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    figures = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(folder) as service,
        sync_playwright() as driver,
    ):
        anyone = Caller.at(service.url)
        player = anyone.sign_up()
        player.create(opponents=[{"kind": "open"}])
        player.see(player.create(), wait=20)
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for language in ["en", "es"] * options.runs:
            for kind, found in visits(browser, service.url, player, language).items():
                figures[f"{kind}, {language}"].append(found)
    print("| visit | usable, s | with its lists, s | requests |\n|---|---|---|---|")
    for kind, runs in figures.items():
        usable, whole, requests = map(statistics.median, zip(*runs, strict=True))
        print(f"| {kind} | {usable:.2f} | {whole:.2f} | {requests:.0f} |")


main()
