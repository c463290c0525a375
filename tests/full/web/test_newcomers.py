"""What an app's users need of the site: a way in from the consent page, and a way out."""

import pytest
from playwright.sync_api import expect

from harness.callers import PASSWORD, Caller, ok, refused
from tests.full.web.apps import App


@pytest.fixture
def app(sign_up, service):
    return App(sign_up(), service.url)


def test_someone_new_signs_up_and_is_asked_again(visit, sign_up, app):
    taken, visitor = sign_up().username, visit("nowhere")
    visitor.page.goto(f"{app.link}#/sign-up")
    visitor.link("Create an account").click()
    visitor.sees("An account gets you")
    visitor.submit_credentials(taken, PASSWORD, "Sign up")
    visitor.sees("taken")
    visitor.expect_logged("409")
    visitor.submit_credentials(f"{taken}b", PASSWORD, "Sign up")

    visitor.sees(f"You are logged in as {taken}b.")
    visitor.button("Use another account").click()
    expect(visitor.link("Create an account")).to_be_visible()
    expect(visitor.button("Go on as a guest")).to_be_hidden()
    visitor.page.reload()
    visitor.sees("You are logged in as")
    assert app.allowed_by(visitor)["username"] == f"{taken}b"


def test_someone_whose_session_is_over_goes_on_as_a_guest_and_later_leaves(visit, sign_up, app):
    former = sign_up()
    visitor = visit("nowhere", former)
    visitor.page.goto(app.back)
    ok(former.request("DELETE", "tokens/current/"), 204)
    visitor.page.goto(app.link)
    visitor.button("Go on as a guest").click()
    visitor.sees("You are logged in as guest-")
    visitor.expect_logged("401")
    guest = app.allowed_by(visitor)
    assert guest["guest"]

    visitor.go("delete-account")
    visitor.sees(f"You are logged in as {guest['username']}.")
    delete_account(visitor)
    refused(Caller(former.http).get(f"players/{guest['username']}/"), 404, "not_found")


def delete_account(visitor):
    visitor.button("Delete account").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    visitor.sees("Your account is deleted")
    # A wait that was open ends with a 401, which may or may not be seen.
    visitor.may_have_logged("401")


def test_the_link_to_deletion_leads_through_logging_in(visit, sign_up):
    me, visitor = sign_up(), visit("delete-account")
    visitor.sees("First log in to the account that you want to delete.")
    visitor.submit_credentials(me.username, PASSWORD, "Log in")
    visitor.sees(f"You are logged in as {me.username}.")
    visitor.page.get_by_label("Current password").fill(PASSWORD)
    other_tab = visitor.new_tab("how-to-play")
    expect(other_tab.link(me.username)).to_be_visible()

    def answer_after_the_other_tab_knows(route):
        answer = route.fetch()
        if route.request.method == "DELETE":
            expect(other_tab.link("Log in")).to_be_visible()
        route.fulfill(response=answer)

    visitor.page.route("**/api/v1/me/", answer_after_the_other_tab_knows)
    delete_account(visitor)
    refused(me.get("me/"), 401, "unauthenticated")
