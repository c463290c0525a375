from games import tasks
from games.tournaments import limits
from harness.callers import ok, refused
from harness.scenes import ids, of_seats


def test_joining_twice_enters_once_and_the_last_auto_draw_holds(club, bo, cy):
    event = club.announce(bo, cy)
    shown = event.do(bo, "join")
    assert (shown["entrant_count"], shown["you"]) == (
        2,
        {"withdrawn": False, "match_id": None, "bye": False},
    )
    event.start()
    assert [event.match_of(one)["you"]["auto_draw"] for one in (bo, cy)] == [False, True]


def test_who_is_kept_out(club, anyone, ada, bo):
    guest, bot = anyone.guest(), anyone.sign_up(bot=True)
    ok(ada.request("PUT", f"me/blocks/{bo.username}/"), 204)
    strict = club.announce(rated=True, rules={})
    refused(strict.send(bo, "join"), 403, "blocked")
    refused(strict.send(guest, "join"), 403, "account_required")
    refused(strict.send(bot, "join"), 409, "tournament_closed")
    assert strict.see()["standings"] == []
    assert club.announce(guest, bot, bots=True).see()["entrant_count"] == 2


def test_a_block_between_entrants_changes_no_pairing(club, bo, cy):
    ok(cy.request("PUT", f"me/blocks/{bo.username}/"), 204)
    assert club.start(bo, cy).match_of(bo)["status"] == "active"


def test_a_full_tournament_has_room_once_someone_leaves_unpaired(monkeypatch, club, bo, cy):
    monkeypatch.setitem(limits.MOST_ENTRANTS, "swiss", 2)
    event = club.announce(bo, cpus=["easy"])
    refused(event.send(cy, "join"), 409, "tournament_closed")
    event.do(bo, "leave")
    assert {row["username"] for row in event.enter(cy).see()["standings"]} == {"Cyrus", None}


def test_whoever_leaves_before_the_start_is_not_in_the_standings(club, ada, bo, cy):
    event = club.announce(ada, bo, cy, format="round_robin")
    assert event.do(cy, "leave")["you"]["withdrawn"]
    shown = event.start().see(cy)
    assert (shown["rounds"], shown["entrant_count"], shown["you"]) == (1, 2, None)


def test_a_swiss_can_be_entered_late_or_again_until_its_last_round(club, bo, cy):
    leaver, *others = club.members(6)
    event = club.start(leaver, *others, rounds=3)
    assert event.enter(bo).see(bo)["you"] == {"withdrawn": False, "match_id": None, "bye": False}
    event.do(leaver, "leave")
    assert event.match_of(leaver)["status"] == "active"

    club.next_round(event)
    assert event.match_of(bo)["tournament"]["round"] == 2
    assert event.see(leaver)["you"] == {"withdrawn": True, "match_id": None, "bye": False}
    event.enter(leaver)
    club.next_round(event)
    last = [entrant for pairing in event.rounds()[2]["pairings"] for entrant in pairing["entrants"]]
    assert event.standing_of(leaver)["entrant"] in last
    refused(event.send(cy, "join"), 409, "tournament_closed")


def test_a_round_robin_closes_at_its_start_and_a_leaver_gives_byes(club, bo):
    leaver, *others = club.members(4)
    event = club.start(leaver, *others, format="round_robin")
    event.do(leaver, "leave")
    for late in (bo, leaver):
        refused(event.send(late, "join"), 409, "tournament_closed")
    club.finish(event)
    assert sorted(event.standing_of(one)["matches"] for one in others) == [2, 2, 3]
    assert [len(one["pairings"]) for one in event.rounds()] == [2, 2, 2]
    event.check_against_its_matches()


def test_an_accounts_export_has_its_tournaments(club, ada, bo, cy):
    event = club.announce(bo, visibility="unlisted")
    exported = [ids(person.read("me/export/")["tournaments"]) for person in (ada, bo, cy)]
    assert exported == [[event.id], [event.id], []]


def test_a_guest_who_has_entered_is_not_cleaned_up(club, anyone, bo):
    entered, idle = anyone.guest(), anyone.guest()
    event = club.announce(entered, bo)
    club.clock.jump(days=8)
    tasks.clean_up.run()
    refused(idle.get("me/"), 401, "unauthenticated")
    assert entered.username in of_seats(event.start().match_of(entered), "username")
