import shutil

from playwright.sync_api import expect

from tests.full.needs import need

# The headless shell opens a page in half the time, but has no notifications and installs nothing.
SHELL = "chromium-headless-shell"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")


def chromium(playwright, *, whole=False):
    names = BROWSER_NAMES if whole else (SHELL, *BROWSER_NAMES)
    path = next(filter(None, map(shutil.which, names)), None)
    need(path, "the tests of pages need chromium on PATH")
    expect.set_options(timeout=15_000)
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-background-networking"]
    )
