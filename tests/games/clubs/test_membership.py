"""Making, joining, running and leaving a club."""

from datetime import timedelta

import pytest

from bergen_core.times import now, rfc3339
from games import tasks
from games.clubs import services
from harness.callers import PASSWORD, ok, refused
from harness.clubs import Society
from harness.scenes import OPEN, every_page, invited
from harness.tournaments import Event
from players.accounts.services import set_banned
from players.models import Player
from tests.games.database import nothing_changing
from tests.operations.admin import text
from tests.players.test_scopes import with_scopes


def test_a_club_is_closed_by_default_and_only_its_admins_see_the_invite(anyone, ada, bo, cy):
    club = Society(ada, bo, description=" Two\r\nlines ")
    shown = {"id": club.id, "name": "Thursday dominoes", "open": False, "invite": None}
    inside = shown | {"description": "Two\nlines", "members": 2}

    assert ada.read(club.path) == inside | {"you": {"role": "admin"}, "invite": club.invite}
    assert with_scopes(ada, "history").read(club.path) == inside | {"you": {"role": "admin"}}
    assert bo.read(club.path) == inside | {"you": {"role": "member"}}
    for stranger in (cy, anyone, with_scopes(ada)):
        assert stranger.read(club.path) == shown | dict.fromkeys(["description", "members", "you"])


def test_a_retry_makes_one_club_and_a_guest_makes_none(anyone, ada):
    made = [ada.post("clubs/", {"name": "One"}, headers={"Idempotency-Key": "k"}) for _ in range(2)]
    assert [ok(one, 201) for one in made] == ada.read("clubs/")["results"] * 2
    refused(anyone.guest().post("clubs/", {"name": "Two"}), 403, "account_required")
    for wrong in ({"name": "a\nb"}, {"name": "a", "description": "\u202e"}):
        refused(ada.post("clubs/", wrong), 400, "invalid")


def test_open_clubs_and_ones_own_are_found_by_any_part_of_the_name(anyone, ada, bo):
    Society(ada, name="Ærø Straße 100%", open=True)
    Society(ada, name="Secret")
    Society(bo, name="Bjørn's", open=True)

    def names(caller, **filters):
        return {club["name"] for club in every_page(caller, "clubs/", limit=1, **filters)}

    assert names(anyone) == names(bo) == {"Ærø Straße 100%", "Bjørn's"}
    assert names(ada, mine=True) == {"Ærø Straße 100%", "Secret"}
    assert names(bo, q="æRØ STRASSE") == names(bo, q="%") == {"Ærø Straße 100%"}
    assert names(bo, q="secret") == set()


def test_a_closed_club_needs_its_present_invite_in_any_form(anyone, ada, bo, cy):
    club = Society(ada)
    for body in ({}, {"invite": "ø"}, {"invite": ""}):
        refused(bo.post(f"{club.path}join/", body), 403, "not_member")
    link = f" https://bergen.example/#/club/{club.id}/join/{club.invite.upper()} "
    assert ok(bo.post(f"{club.path}join/", {"invite": link}))["you"] == {"role": "member"}
    ok(club.join(anyone.guest()))

    assert club.change(new_invite=True)["invite"] != club.invite
    refused(club.join(cy), 403, "not_member")
    assert ok(club.join(bo))["members"] == 3


def test_only_admins_run_it(ada, bo, cy):
    club = Society(ada, bo, open=True)
    for caller in (bo, cy):
        for method, path, body in [
            ("PATCH", club.path, {"name": "Mine"}),
            ("DELETE", club.path, None),
            ("PATCH", club.member_path(bo), {"role": "admin"}),
            ("DELETE", club.member_path(ada), None),
            ("DELETE", club.member_path(ada).replace("members", "removals"), None),
            ("GET", f"{club.path}members/?removed=true", None),
            ("POST", "tournaments/", {"name": "Cup", "club": club.id}),
        ]:
            with nothing_changing():
                refused(caller.request(method, path, body), 403, "not_club_admin")


def test_someone_removed_stays_out_under_any_name_until_that_is_lifted(ada, bo):
    club = Society(ada, bo, open=True)
    club.remove(bo)
    club.remove(bo)
    club.leave(bo)
    ok(bo.request("PATCH", "me/", {"username": "Bear", "current_password": PASSWORD}))
    club.invite = club.change(new_invite=True)["invite"]
    refused(club.join(bo), 403, "not_member")
    refused(ada.request("PATCH", club.member_path(bo), {"role": "member"}), 404, "not_found")
    (removed,) = ada.read(f"{club.path}members/", removed=True)["results"]

    ok(ada.request("DELETE", f"{club.path}removals/{removed['player_id']}/"), 204)
    assert club.roles() == {"Ada": "admin"}
    ok(club.join(bo))


@pytest.mark.parametrize("way", ["leaves", "steps down", "is deleted", "is banned"])
def test_the_longest_standing_member_takes_over_with_its_tournaments(ada, bo, cy, way):
    club = Society(ada, cy, bo)
    event = Event(ada, club=club.id)
    {
        "leaves": lambda: club.leave(ada),
        "steps down": lambda: ada.request("PATCH", club.member_path(ada), {"role": "member"}),
        "is deleted": lambda: ada.request("DELETE", "me/", {"current_password": PASSWORD}),
        "is banned": lambda: set_banned(Player.objects.named("Ada"), True),
    }[way]()

    assert [name for name, role in club.roles(bo).items() if role == "admin"] == ["Cyrus"]
    # What a banned player named is not left on show.
    expected = ("Ada", "cancelled") if way == "is banned" else ("Cyrus", "waiting")
    assert (event.see(bo)["organiser"], event.see(bo)["status"]) == expected


def test_a_stranger_who_leaves_changes_nothing_even_if_every_member_is_banned(ada, bo):
    club = Society(ada, open=True)
    event = Event(ada, club=club.id)
    before = bo.get(event.path).headers["ETag"]
    club.leave(bo)
    assert bo.get(event.path).headers["ETag"] == before

    set_banned(Player.objects.named("Ada"), True)
    club.leave(bo)
    set_banned(Player.objects.named("Ada"), False)
    assert club.roles(bo) == {"Ada": "admin"}


def test_a_lone_admin_cannot_step_down_and_takes_the_club_along(ada):
    club = Society(ada, open=True)
    assert ok(ada.request("PATCH", club.member_path(ada), {"role": "member"}))["role"] == "admin"
    club.leave(ada)
    refused(ada.get(club.path), 404, "not_found")
    assert ada.read("clubs/")["results"] == []


def test_whoever_goes_leaves_its_tables_and_tournaments_but_finishes_a_match(ada, bo, cy):
    club = Society(ada, bo, cy)
    running = ada.invite(bo, club=club.id)
    own, offered = bo.create(club=club.id), ada.create(club=club.id, opponents=[invited(bo)])
    shared = ada.create(club=club.id, opponents=[OPEN, OPEN])
    bo.do(shared, "join")
    event = Event(ada, club=club.id).enter(bo, cy)

    club.remove(bo)

    statuses = [ada.see(match)["status"] for match in (running, own, offered, shared)]
    assert statuses == ["active", "cancelled", "cancelled", "waiting"]
    assert [seat["kind"] for seat in ada.see(shared)["seats"]] == ["human", "open", "open"]
    assert (event.standing_of(bo)["withdrawn"], event.see()["entrant_count"]) == (True, 1)
    bo.do(running, "resign")


def test_deleting_a_club_keeps_its_matches_for_those_who_sat_in_them(ada, bo, cy):
    club = Society(ada, bo, cy)
    played, waiting = bo.do(ada.invite(bo, club=club.id), "resign"), cy.create(club=club.id)
    event = Event(ada, club=club.id).enter(bo)

    ok(ada.request("DELETE", club.path), 204)

    assert bo.see(played, "replay/")["match"]["club_id"] == club.id
    refused(cy.get(f"matches/{played['id']}/"), 404, "not_found")
    assert cy.see(waiting)["status"] == "cancelled"
    assert event.see(bo)["cancel_reason"] == "organiser"
    refused(club.join(cy), 404, "not_found")
    assert ok(ada.send(played, "rematch"), 201)["club_id"] is None


def test_the_limits_on_clubs_and_members(ada, bo, cy, settings, monkeypatch):
    club, other = Society(ada, bo), Society(cy)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(services, "MOST_MEMBERS", 2)
    refused(club.join(cy), 409, "club_full")
    monkeypatch.setattr(services, "MOST_CLUBS", 1)
    refused(other.join(bo), 409, "too_many_clubs")
    refused(bo.post("clubs/", {"name": "More"}), 409, "too_many_clubs")


def test_a_reported_club_is_renamed_and_closed_by_an_operator(operator, ada, bo):
    club = Society(ada, name="<script>x</script>", description="<b>spam</b>", open=True)
    event, page = Event(ada, club=club.id), f"/admin/games/club/{club.id}/"
    report = {"club_id": club.id, "reason": "name"}
    filed = ok(bo.post("reports/", report), 201)["id"]
    refused(bo.post("reports/", report | {"username": "Ada"}), 400, "invalid")
    reports = "/admin/players/report/"
    for path in (reports, f"{reports}{filed}/change/", f"{page}change/", "/admin/games/club/"):
        shown = text(operator.get(path))
        assert "&lt;script&gt;x" in shown
        assert "<script>x" not in shown

    assert "control characters" in text(operator.post(f"{page}rename/", {"name": "a\u202eb"}))
    operator.post(f"{page}rename/", {"name": "A club"})
    assert (bo.read(club.path)["name"], bo.read(club.path)["description"]) == ("A club", "")
    assert filed not in text(operator.get(reports))

    operator.post(f"{page}close/")
    refused(bo.get(club.path), 404, "not_found")
    assert event.see()["cancel_reason"] == "operator"
    assert bo.read("me/export/")["reports"][0]["club_id"] == club.id


def test_a_guest_who_has_inherited_a_tournament_does_not_stop_the_clean_up(anyone, ada, clock):
    guest = anyone.guest()
    club = Society(ada, guest)
    Event(ada, club=club.id)
    for member in (ada, guest):
        club.leave(member)
    clock.jump(days=8)
    tasks.clean_up.run()
    assert guest.read("me/")["guest"]


def test_a_former_admin_cannot_revive_a_tournament_that_they_ran(ada, bo):
    club = Society(ada, bo, open=True)
    ok(ada.request("PATCH", club.member_path(bo), {"role": "admin"}))
    event = Event(bo, club=club.id, starts_at=rfc3339(now() + timedelta(days=1))).start()
    club.remove(bo)
    weekly = {"repeat": "weekly", "time_zone": "UTC"}
    refused(bo.request("PATCH", event.path, weekly), 403, "not_club_admin")


def test_a_former_member_sees_only_a_tournament_in_which_they_played(ada, bo, cy):
    club = Society(ada, bo, cy)
    waiting = Event(ada, club=club.id).enter(bo, cy)
    begun = Event(ada, club=club.id).enter(ada, cy).start()
    club.leave(cy)
    club.remove(bo)
    ok(ada.request("DELETE", f"{club.path}removals/{bo.player['id']}/"), 204)
    for former in (bo, cy):
        refused(former.get(waiting.path), 404, "not_found")
    assert begun.see(cy)["you"]["withdrawn"]
