from harness.callers import PASSWORD, ok, refused
from harness.scenes import OPEN, cpu, ids, of_seats, practice, resigned_to_cpu, won_by

SETTINGS = ("rules", "rated", "pool", "unrated_reason", "visibility", "turn_seconds")


def rematch(caller, match, status, **body):
    return ok(caller.send(match, "rematch", body), status)


def test_the_first_caller_invites_the_others_and_later_callers_join(ada, bo, cy):
    first = won_by(ada, bo, cy, rules={"preset": "traditional"}, turn_seconds=90)

    second = rematch(bo, first, 201, entropy="b")

    assert {name: second[name] for name in SETTINGS} == {name: first[name] for name in SETTINGS}
    assert second["fairness"]["commitment"] != first["fairness"]["commitment"]
    assert of_seats(second, "username") == ["Bjørn", "Cyrus", "Ada"]
    assert of_seats(second, "kind") == ["human", "invite", "invite"]
    assert ada.see(first)["rematch_id"] == second["id"]
    assert ids(ada.read("me/inbox/")["invitations"]) == [second["id"]]
    assert rematch(bo, first, 200) == second
    rematch(ada, first, 200, entropy="a")
    full = rematch(cy, first, 200)
    assert (full["id"], full["status"]) == (second["id"], "active")
    assert full["fairness"]["entropy"] == "b,,a"


def test_a_cancelled_rematch_gives_way_to_another(ada, bo):
    first = won_by(ada, bo)
    declined = bo.do(rematch(ada, first, 201), "leave")

    another = rematch(bo, first, 201)

    assert ada.see(first)["rematch_id"] == another["id"] != declined["id"]


def test_someone_who_took_an_open_seat_is_invited(ada, bo):
    first = ada.create(opponents=[OPEN], visibility="unlisted")
    bo.do(first, "join")
    bo.do(first, "resign")

    second = rematch(ada, first, 201)

    assert (of_seats(second, "kind"), second["visibility"]) == (["human", "invite"], "unlisted")


def test_cpus_keep_their_levels_and_the_match_starts_at_once(ada):
    second = rematch(ada, resigned_to_cpu(ada, opponents=[cpu("hard"), cpu("easy")]), 201)

    assert (second["status"], of_seats(second, "level")) == ("active", [None, "hard", "easy"])


def test_a_practice_match_is_followed_by_a_private_one_with_a_fresh_shuffle(ada):
    second = rematch(ada, ada.do(practice(ada), "resign"), 201)

    assert (second["practice"], second["visibility"], second["rated"]) == (False, "private", False)
    assert second["fairness"]


def test_an_unrated_match_stays_unrated(anyone, ada):
    guest = anyone.guest()
    as_guest = resigned_to_cpu(guest)
    ok(guest.request("PATCH", "me/", {"username": "Dag", "password": PASSWORD}))

    assert rematch(guest, as_guest, 201)["rated"] is False
    assert rematch(ada, resigned_to_cpu(ada, rated=False), 201)["unrated_reason"] == "by_choice"


def test_no_rematch_with_someone_who_has_blocked_the_caller_or_gone(ada, bo):
    first = won_by(ada, bo)
    ok(bo.request("PUT", "me/blocks/Ada/"), 204)
    refused(ada.send(first, "rematch"), 403, "blocked")

    ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    refused(ada.send(first, "rematch"), 400, "invalid")
