from playwright.sync_api import expect

from tests.full.chromium import chromium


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
