"""Deleting an account, and the periodic clean-up."""

from games import tasks
from games.models import Match
from harness.callers import PASSWORD, ok, play_out, refused
from harness.scenes import (
    OPEN,
    imported,
    invited,
    of_seats,
    played,
    renamed,
    resigned_to_cpu,
    won_by,
)
from players.models import Player
from tests.games.database import nothing_changing, stored


def delete(caller):
    ok(caller.request("DELETE", "me/", {"current_password": PASSWORD}), 204)


def test_a_full_player_must_give_their_password_and_a_guest_has_none(anyone, ada):
    for body in (None, {"current_password": "not this one"}):
        problem = refused(ada.request("DELETE", "me/", body), 400, "invalid")
        assert [*problem["errors"]] == ["current_password"]

    guest = anyone.guest()
    ok(guest.request("DELETE", "me/"), 204)
    refused(guest.get("me/"), 401, "unauthenticated")


def test_the_account_is_gone_and_its_name_is_free_after_a_rest(clock, anyone, ada):
    resigned_to_cpu(ada)

    delete(ada)

    refused(ada.get("me/"), 401, "unauthenticated")
    login = {"username": "Ada", "password": PASSWORD}
    refused(anyone.post("tokens/", login), 401, "bad_credentials")
    for part in ("", "stats/", "ratings/", "records/"):
        refused(anyone.get(f"players/Ada/{part}"), 404, "not_found")
    clock.jump(days=90)
    assert anyone.sign_up("Ada").read("players/Ada/stats/")["matches"] == 0


def test_unfinished_matches_are_forfeited_cancelled_or_left(ada, bo, cy, work):
    duel, table = ada.invite(bo), ada.invite(bo, cy, rules={"target": 3})
    own, invitation = bo.create(opponents=[OPEN]), ada.create(opponents=[invited(bo)])
    joined = bo.do(ada.create(opponents=[OPEN, OPEN]), "join")

    delete(bo)

    statuses = [ada.see(match)["status"] for match in (duel, table, own, invitation, joined)]
    assert statuses == ["finished", "active", "cancelled", "cancelled", "waiting"]
    assert of_seats(ada.see(duel), "forfeit") == [None, "deleted"]
    assert of_seats(ada.see(joined), "kind") == ["human", "open", "open"]
    assert play_out(table, [ada, None, cy], idle=work)["seats"][1]["place"] == 3
    assert of_seats(ada.see(duel), "rating_change")[0] == 0


def test_nothing_shows_the_name_and_opponents_keep_their_history(anyone, ada, work):
    gone = anyone.sign_up("Zebedee")
    full, rated = played(ada, gone), won_by(gone, ada)
    declined = gone.do(ada.create(opponents=[invited(gone)]), "leave")
    copy = imported(gone, gone.see(full, "record/"))
    gone.get(f"matches/{copy['id']}/review/")
    ada.get(f"matches/{full['id']}/review/")
    ok(ada.request("PUT", "me/blocks/Zebedee/"), 204)
    work()
    paths = ["me/", "me/inbox/", "matches/", f"matches/{declined['id']}/"]
    paths += [f"players/Ada/{part}/" for part in ("stats", "ratings", "records")]
    paths += [f"matches/{full['id']}/review/"]
    for part in ("", "events/", "stream/", "replay/", "record/"):
        paths += [f"matches/{match['id']}/{part}" for match in (full, rated)]
    before = [ada.get(path).raise_for_status().text for path in paths]

    delete(gone)

    for path, text in zip(paths, before, strict=True):
        blanked = text.replace('"Zebedee"', "null").replace(f'"{gone.player["id"]}"', "null")
        assert ada.get(path).text == blanked
    assert ada.read("me/blocks/")["results"] == []
    assert "zebedee" not in repr(stored()).lower()
    assert not Match.objects.filter(pk=copy["id"]).exists()


def test_only_guests_who_never_played_are_cleared_away(clock, anyone, ada):
    idle, player, importer = (anyone.guest() for _ in range(3))
    idle.read("me/next-commitment/")
    ok(ada.request("PUT", f"me/blocks/{idle.username}/"), 204)
    imported(importer, player.see(resigned_to_cpu(player), "record/"))
    clock.jump(days=30)
    newcomer = anyone.guest()

    tasks.clean_up.run()

    statuses = [one.get("me/").status_code for one in (idle, player, importer, newcomer, ada)]
    assert statuses == [401, 200, 200, 200, 200]


def test_the_last_operator_is_refused_before_anything_changes(ada, bo, cy):
    Player.objects.update(is_staff=True)
    Player.objects.filter(username="Cyrus").update(is_active=False)
    delete(bo)
    ada.create()

    with nothing_changing():
        response = ada.request("DELETE", "me/", {"current_password": PASSWORD})

    assert "last operator" in refused(response, 403, "forbidden")["detail"]


def test_many_imports_are_erased_after_the_account(ada, bo, work):
    record = ada.see(resigned_to_cpu(ada), "record/")
    kept = imported(bo, record)
    for name in range(101):
        imported(ada, renamed(record, name))
    imports = Match.objects.filter(importer__isnull=False)

    delete(ada)
    assert imports.count() == 2
    work()

    assert [str(match.pk) for match in imports.all()] == [kept["id"]]
