import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.full.needs import need

# The headless shell opens a page in half the time, but has no notifications and installs nothing.
SHELL = "chromium-headless-shell"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium(*, whole=False):
    """Never for a whole session: Playwright keeps an event loop running, which the ORM refuses."""
    names = BROWSER_NAMES if whole else (SHELL, *BROWSER_NAMES)
    path = next(filter(None, map(shutil.which, names)), None)
    need(path, "the tests of pages need chromium on PATH")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )
