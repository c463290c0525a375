from harness.callers import ok
from harness.scenes import ids, invited, move, practice, resigned_to_cpu


def inbox(caller):
    lists = caller.read("me/inbox/") | {"running": None}
    return {part: ids(matches) for part, matches in lists.items() if matches}


def test_a_match_moves_through_the_inbox(ada, bo):
    match = practice(ada, opponents=[invited(bo)])
    only = [match["id"]]
    assert (inbox(ada), inbox(bo)) == ({"waiting": only}, {"invitations": only})

    bo.do(match, "join")
    assert (inbox(ada), inbox(bo)) == ({"your_turn": only}, {"their_turn": only})
    move(ada, match, "1-1")
    assert (inbox(ada), inbox(bo)) == ({"their_turn": only}, {"your_turn": only})
    ada.do(match, "resign")
    assert inbox(ada) == inbox(bo) == {"finished": only}
    assert bo.read("me/inbox/")["finished"] == bo.read("matches/")["results"]


def test_host_and_invited_hear_of_the_last_ten_cancellations(ada, bo, clock):
    declined = []
    for _ in range(11):
        clock.jump(seconds=1)
        declined.insert(0, bo.do(ada.create(opponents=[invited(bo)]), "leave"))

    assert inbox(ada) == inbox(bo) == {"cancelled": ids(declined[:10])}


def test_a_forfeited_turn_is_not_there(ada, bo, cy):
    assert ada.do(practice(ada, bo, cy), "resign")["turn"] == 0

    assert inbox(ada) == {}
    assert [caller.read("me/inbox/")["running"] for caller in (ada, bo)] == [0, 1]


def test_only_the_last_ten_to_finish_are_there(ada, clock):
    slow, quick = ada.create(), []
    for _ in range(10):
        clock.jump(seconds=1)
        quick.insert(0, resigned_to_cpu(ada))
    clock.jump(seconds=1)
    ada.do(slow, "resign")

    assert inbox(ada) == {"finished": ids([slow, *quick[:9]])}


def test_the_etag_changes_with_the_inbox_and_only_then(ada, bo):
    known = {"If-None-Match": ada.get("me/inbox/").headers["ETag"]}
    bo.create()
    ok(ada.get("me/inbox/", known), 304)

    bo.create(opponents=[invited(ada)])

    assert len(ok(ada.get("me/inbox/", known))["invitations"]) == 1
