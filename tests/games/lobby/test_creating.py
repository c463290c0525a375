import pytest

from harness.callers import ok, refused
from harness.scenes import DEAL, OPEN, cpu, invited, of_seats, practice

FORTNIGHT = 1_209_600


def test_an_empty_body_starts_a_rated_standard_game_against_medium(ada):
    response = ada.post("matches/")

    match = ok(response, 201)
    assert response.headers["Location"] == f"/api/v1/matches/{match['id']}/"
    assert match["rules"] == {
        "preset": "standard",
        "target": 15,
        "tiles_each": 6,
        "opener": "lowest",
        "later_lead": "winner",
        "draw": "one",
        "reserve": 0,
        "hand_points": 1,
        "blocked": "pips",
        "brake": False,
    }
    assert (match["status"], match["visibility"], match["pool"]) == ("active", "public", "cpu")
    assert match["turn_seconds"] == FORTNIGHT
    assert of_seats(match, "player_id") == [ada.player["id"], None]
    assert of_seats(match, "level") == [None, "medium"]
    assert of_seats(match, "rating") == [1500, 1500]
    assert (len(match["you"]["tiles"]), match["you"]["auto_draw"]) == (6, False)


def test_a_match_waits_until_every_seat_is_taken(ada, bo):
    opponents = [cpu(" EXPERT "), {"kind": "Invite", "username": "BJØRN"}, OPEN]

    match = ada.create(opponents=opponents, rules={"preset": "Short", "blocked": "doubles"})

    assert (match["status"], match["hand"], match["turn"]) == ("waiting", None, None)
    assert of_seats(match, "kind") == ["human", "cpu", "invite", "open"]
    assert of_seats(match, "username") == ["Ada", None, "Bjørn", None]
    assert of_seats(match, "level") == [None, "expert", None, None]
    assert match["turn_seconds"] == 259_200
    rules = match["rules"]
    assert (rules["preset"], rules["target"], rules["blocked"]) == ("short", 10, "doubles")


@pytest.mark.parametrize(
    ("body", "pool"),
    [
        ({"opponents": [cpu("easy")]}, "cpu"),
        ({"opponents": [OPEN]}, "duel"),
        ({"opponents": [OPEN] * 2, "rules": {"preset": "traditional"}}, "table"),
        ({"opponents": [OPEN] * 3, "rated": True}, "table"),
        ({"rules": {"target": 10}}, "cpu"),
    ],
)
def test_pools(ada, body, pool):
    match = ada.create(**body)

    assert (match["rated"], match["pool"], match["unrated_reason"]) == (True, pool, None)


# In the order in which they are given.
REASONS = {
    "practice": {"deals": [DEAL]},
    "by_choice": {"rated": False},
    "guest": {},
    "not_public": {"visibility": "private"},
    "no_clock": {"turn_seconds": None},
    "custom_rules": {"rules": {"target": 14}},
    "mixed_seats": {"opponents": [cpu(), cpu()]},
}


@pytest.mark.parametrize("reason", REASONS)
def test_the_first_reason_for_being_unrated_is_given(anyone, ada, reason):
    holding = [*REASONS][[*REASONS].index(reason) :]
    body = {name: value for one in holding for name, value in REASONS[one].items()}
    creator = anyone.guest() if "guest" in holding else ada

    match = creator.create(**body)

    assert (match["rated"], match["pool"], match["unrated_reason"]) == (False, None, reason)
    assert set(of_seats(match, "rating")) == {None}
    if reason != "by_choice":
        problem = refused(creator.post("matches/", body | {"rated": True}), 400, "invalid")
        assert reason in problem["errors"]["rated"][0]


def test_inviting_a_guest_makes_a_match_unrated(anyone, ada):
    assert ada.invite(anyone.guest())["unrated_reason"] == "guest"


def test_chosen_deals_make_a_private_practice_match(ada):
    match = practice(ada)

    assert (match["practice"], match["visibility"], match["fairness"]) == (True, "private", None)
    assert match["you"]["tiles"] == DEAL[:3]
    assert ada.do(match, "resign")["fairness"] is None


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"opponents": []}, "opponents"),
        ({"opponents": [OPEN] * 4}, "opponents"),
        ({"opponents": [cpu("genius")]}, "opponents.0.level"),
        ({"opponents": [OPEN, {"kind": "invite", "username": "nobody"}]}, "opponents.1.username"),
        ({"opponents": [{"kind": "invite", "username": "ada"}]}, "opponents.0.username"),
        ({"opponents": [OPEN], "visibility": "private"}, "opponents.0.kind"),
        ({"opponents": [OPEN], "deals": [DEAL]}, "opponents.0.kind"),
        ({"rules": {"traget": 10}}, "rules.traget"),
        ({"turn_seconds": 4}, "turn_seconds"),
        ({"turn_seconds": FORTNIGHT + 1}, "turn_seconds"),
        ({"deals": [DEAL], "visibility": "public"}, "visibility"),
        ({"deals": [DEAL], "visibility": "unlisted"}, "visibility"),
        ({"deals": [DEAL] * 51}, "deals"),
        ({"deals": [DEAL, [*DEAL[1:], DEAL[1]]]}, "deals.1"),
        ({"entropy": "a,b"}, "entropy"),
        ({"entropy": "a" * 65}, "entropy"),
    ],
)
def test_wrong_terms_are_named(ada, body, field):
    assert [*refused(ada.post("matches/", body), 400, "invalid")["errors"]] == [field]


def test_nobody_is_invited_twice(ada, bo):
    problem = refused(ada.post("matches/", {"opponents": [invited(bo)] * 2}), 400, "invalid")

    assert [*problem["errors"]] == ["opponents.1.username"]
