from playwright.sync_api import expect


def test_a_visitor_starts_a_match_from_accessible_docs_and_no_other_host_is_asked(visit, service):
    visitor, requested = visit("nowhere"), []
    page = visitor.page
    # The schema is generated and drawn on demand, which is slow on a busy machine.
    page.set_default_timeout(120_000)
    page.on("request", lambda request: requested.append(request.url))

    def execute(name):
        operation = page.locator(f"#operations-{name}")
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Execute").click()
        status = operation.locator(".live-responses-table .response .response-col_status")
        expect(status).to_have_text("201", timeout=60_000)

    page.goto(f"{service.url}/docs/errors")
    visitor.expect_accessible()
    page.goto(f"{service.url}/docs/")
    execute("accounts-create_guest")
    # Loaded afresh, so the token has to outlast that.
    page.goto(f"{service.url}/docs/")
    execute("lobby-create_match")
    visitor.expect_accessible()

    assert [url for url in requested if not url.startswith(f"{service.url}/")] == []
