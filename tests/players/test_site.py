import pytest

from harness.callers import PASSWORD, ok, refused
from harness.clubs import Society
from players.accounts import services as accounts
from players.models import Player

WAYS_IN = [("guests/", {}), ("players/", {"username": "Newcomer", "password": PASSWORD})]


def test_the_rules_say_whose_site_it_is(anyone, settings):
    unset = {"contact": None, "terms_url": None, "privacy_url": None}
    assert anyone.read("rules/")["site"] == {"name": "Bergen", "sign_up": "open", **unset}
    settings.SITE_NAME, settings.TERMS_URL = "Harbour", "https://example.org/terms"
    site = anyone.read("rules/")["site"]
    assert (site["name"], site["terms_url"]) == ("Harbour", "https://example.org/terms")


@pytest.mark.parametrize(("path", "body"), WAYS_IN)
def test_a_closed_site_admits_nobody_and_says_whom_to_ask(anyone, ada, settings, path, body):
    club, guest = Society(ada), anyone.guest()
    settings.SIGN_UP, settings.CONTACT = "closed", "help@example.org"

    problem = refused(anyone.post(path, body | {"invite": club.invite}), 403, "sign_up_closed")

    assert "help@example.org" in problem["detail"]
    ok(guest.request("PATCH", "me/", {"username": "Insider", "password": PASSWORD}))


@pytest.mark.parametrize(("path", "body"), WAYS_IN)
def test_only_a_present_invite_admits_to_a_site_by_invitation(
    anyone, ada, bo, cy, settings, path, body
):
    club, deleted, orphaned = Society(ada), Society(bo), Society(cy)
    ended, link = club.invite, f"https://x.example/#/club/{club.id}/join/"
    link += club.change(new_invite=True)["invite"].upper()
    ok(bo.request("DELETE", deleted.path), 204)
    accounts.set_banned(Player.objects.named("Cyrus"), True)
    settings.SIGN_UP = "invite"

    for invite in (None, "", "/", "wrong", ended, deleted.invite, orphaned.invite):
        refused(anyone.post(path, body | {"invite": invite}), 403, "sign_up_closed")
    assert Player.objects.count() == 3

    admitted = ok(anyone.post(path, body | {"invite": f" {link} "}), 201)
    assert club.roles() == {"Ada": "admin", admitted["player"]["username"]: "member"}


def test_an_open_site_admits_whatever_the_invite(anyone, ada):
    club = Society(ada)
    anyone.sign_up("Late", invite="ended")
    anyone.sign_up("Invited", invite=club.invite)
    assert club.roles() == {"Ada": "admin", "Invited": "member"}
