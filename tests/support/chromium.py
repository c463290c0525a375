import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.needs import need

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium():
    """Never for a whole session: Playwright keeps an event loop running, which the ORM refuses."""
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    need(path, "the tests of pages need chromium on PATH")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )
