import pytest
from playwright.sync_api import expect

from bergen_core.api.problems import KINDS, Problem
from tests.support.callers import refused
from tests.support.chromium import chromium


@pytest.mark.parametrize("path", ["/docs", "/docs/", "/docs/errors", "/docs/errors/"])
def test_pages_are_served_with_or_without_the_slash(anyone, path):
    response = anyone.get(f"http://testserver{path}")
    assert response.status_code == 200
    assert response.headers["Content-Type"].startswith("text/html")
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
    refused(anyone.post(f"http://testserver{path}"), 405, "method_not_allowed")


def test_each_error_links_to_its_own_explanation(anyone):
    for code in KINDS:
        path, anchor = Problem(code).json().type.split("#")
        assert anyone.get(f"http://testserver{path}").text.count(f'id="{anchor}"') == 1


def test_a_visitor_starts_a_match_from_the_docs_and_no_other_host_is_asked(service):
    requested, complaints = [], []
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        for name in ("accounts-create_guest", "lobby-create_match"):
            # Loaded afresh each time, so the token has to outlast that.
            page.goto(f"{service.url}/docs/")
            operation = page.locator(f"#operations-{name}")
            operation.locator(".opblock-summary-control").click()
            operation.get_by_role("button", name="Execute").click()
            status = operation.locator(".live-responses-table .response .response-col_status")
            expect(status).to_have_text("201", timeout=60_000)
    assert complaints == []
    assert [url for url in requested if not url.startswith(f"{service.url}/")] == []
