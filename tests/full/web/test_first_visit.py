"""The guided hand, the languages, and what a site's settings change."""

import json
import re
import shutil

import polib
import pytest
from playwright.sync_api import expect

from harness.callers import PASSWORD, Caller, play_out
from harness.clubs import Society
from harness.processes import ROOT, Service
from harness.tournaments import Event
from tests.full.web.visitor import SMALL_PHONE, Visitor

BAN = """
from players.accounts.services import set_banned
from players.models import Player
set_banned(Player.objects.named("Kari"), True)
"""


def test_a_newcomer_is_guided_through_a_hand_by_the_keyboard_alone(visit):
    newcomer = visit("", viewport=SMALL_PHONE)
    newcomer.button("Learn by playing").click()
    steps = ["1-4", "4-5, scores 2", "5-5, scores 3", "Draw", "3-5", "2-4"]
    for number, control in enumerate(steps, 1):
        newcomer.sees(f"{number} of 6.")
        expect(newcomer.next_steps).to_have_count(1)
        expect(newcomer.button(control)).to_be_focused()
        expect(newcomer.button(control)).to_be_in_viewport(ratio=1)
        for _ in range(2 if control == "3-5" else 1):
            newcomer.page.keyboard.press("Enter")
    newcomer.sees("That is the whole game")
    newcomer.expect_accessible()

    newcomer.link("Sign up").click()
    newcomer.submit_credentials(f"new{newcomer.page.url[-8:]}", PASSWORD, "Sign up")
    newcomer.sees("That is the whole game")
    newcomer.page.go_back()
    expect(newcomer.page.get_by_label("Password")).to_have_count(0)
    newcomer.go("settings")
    newcomer.sees(re.compile(r"This browser\s+Logged in .*\d:\d\d"))


def test_a_guest_can_log_in_and_large_text_keeps_sign_up_on_the_screen(visit, service):
    guest = visit("", Caller.at(service.url).guest(), viewport=SMALL_PHONE)
    guest.page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(guest.link("Sign up")).to_be_in_viewport(ratio=1)
    guest.button("Menu").click()
    guest.link("Log in").click()
    guest.sees("Logging in leaves your guest matches behind.")


@pytest.mark.parametrize(("locale", "code"), [("es-MX", "es"), ("nb-NO", "nb")])
def test_no_page_is_left_in_english_or_grows_too_wide(visit, sign_up, locale, code):
    catalogue = polib.pofile(ROOT / f"bergen_api/locale/{code}/LC_MESSAGES/djangojs.po")
    english = {
        entry.msgid for entry in catalogue if " " in entry.msgid and entry.msgstr != entry.msgid
    }
    me, rival = sign_up(), sign_up()
    finished = play_out(me.invite(rival, rules={"target": 4}), [me, rival])["id"]
    pages = [
        *("", "news", "how-to-play", "leaderboards", "sign-up", "settings", "me", "puzzles"),
        *("players", "clubs", f"club/{Society(me, rival).id}", "tournaments"),
        f"tournament/{Event(me, visibility='unlisted').enter(rival, sign_up()).start().id}",
        f"match/{me.invite(rival, turn_seconds=600)['id']}",
        *(f"match/{finished}", f"replay/{finished}/3"),
    ]
    visitor = visit("nowhere", me, locale=locale, viewport=SMALL_PHONE)
    for page in pages:
        shown = visitor.page.wait_for_selector("main:not([inert]) > :not(noscript)")
        visitor.go(page)
        shown.wait_for_element_state("hidden")
        text = visitor.page.locator("body").text_content()
        assert [sentence for sentence in english if sentence in text] == [], page
        assert not re.search(r"{\w+}", text), page
        assert visitor.fits_the_screen(), page


def test_a_chosen_language_holds_for_pages_refusals_and_mail(visit, sign_up):
    me = sign_up()
    visitor = visit("invite/nobody-at-all", me, locale="es")
    visitor.page.get_by_label("Idioma").select_option("nb")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "nb")
    assert me.read("me/")["language"] == "nb"
    visitor.page.locator("form .primary").click()
    expect(visitor.page.locator(".refusal")).to_contain_text("spiller")
    visitor.expect_logged("400")
    visitor.page.get_by_label("Språk").select_option("")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "es")

    visitor.page.get_by_label("Idioma").wait_for()
    visitor.page.context.set_offline(True)
    visitor.page.get_by_label("Idioma").select_option("nb")
    expect(visitor.page.get_by_label("Idioma")).to_have_value("")
    visitor.expect_logged("ERR_INTERNET_DISCONNECTED")


def test_a_site_by_invitation_from_signing_up_to_a_ban_and_leaving(browser, tmp_path):
    with Service(tmp_path) as service:
        club = Society(Caller.at(service.url).sign_up())
    site = {"SITE_NAME": "Harbour", "CONTACT": "help@example.org", "SIGN_UP": "invite"}
    site["TERMS_URL"] = "https://example.org/terms"
    with Service(tmp_path, **{f"BERGEN_{name}": value for name, value in site.items()}) as service:
        visitor = Visitor(browser, service.url, None)
        visitor.go("")
        visitor.sees("New players need a club's invitation.")
        expect(visitor.page).to_have_title("Play dominoes · Harbour")
        expect(visitor.page.get_by_role("contentinfo")).to_contain_text("help@example.org")
        visitor.link("Sign up").click()
        expect(visitor.page.get_by_label("A club's invitation link")).to_be_visible()

        visitor.go(f"club/{club.id}/join/{club.invite}")
        visitor.link("Sign up to join").click()
        expect(visitor.link("the terms")).to_have_attribute("href", site["TERMS_URL"])
        visitor.submit_credentials("Kari", PASSWORD, "Sign up")
        visitor.sees("2 members")

        service.output_of("shell", "-c", BAN)
        expect(visitor.reminder).to_contain_text(re.compile("has been banned.*help@example.org"))
        service.output_of("shell", "-c", BAN.replace("True", "False"))
        visitor.page.reload()
        expect(visitor.reminder).to_contain_text("You were logged out")
        service.output_of("shell", "-c", BAN)
        visitor.page.reload()
        visitor.link("Export or delete it").click()
        visitor.submit_credentials("Kari", PASSWORD, "Log in")
        with visitor.page.expect_download() as download:
            visitor.button("Account").click()
        assert json.loads(download.value.path().read_text())["player"]["banned"]
        visitor.expect_accessible()
        visitor.button("Delete account").click()
        visitor.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        visitor.sees("Your account is deleted")
        visitor.page.context.close()
    assert [error for error in visitor.errors if not re.search("40[13]", error)] == []


def test_a_page_from_before_an_upgrade_takes_no_file_from_after_it(browser, tmp_path):
    for package in ("bergen_api", "clients/javascript/src"):
        shutil.copytree(ROOT / package, tmp_path / package)
    with Service(tmp_path, PYTHONPATH=str(tmp_path)) as service:
        visitor = Visitor(browser, service.url, None)
        visitor.go("")
        visitor.sees("Make both ends match")
        for name, old in (("home", "Make both ends match"), ("clubs", "Open clubs")):
            module = tmp_path / f"bergen_api/web/js/pages/{name}.js"
            module.write_text(module.read_text().replace(old, f"The new {name}"))
        service.stop()
        service.start()

        visitor.link("Clubs").click()
        visitor.sees("The new clubs")
        visitor.go("")
        visitor.sees("The new home")
        visitor.page.context.close()
