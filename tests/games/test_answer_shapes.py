"""The exact fields of every answer. Clients that we cannot see depend on them."""

import re
from uuid import UUID

from tests.games.scenes import OPEN, cpu, invited, played, practice, won_by
from tests.support.callers import PASSWORD, ok
from tests.support.matches import RULE_CASES

LISTED = """id status version created_at finished_at rules rated pool unrated_reason practice
    imported visibility turn_seconds seats turn deadline result rematch_id fairness"""
MATCH = f"{LISTED} hand hand_result you events"
SEAT = "seat kind username player_id bot level rating score tile_count forfeit place rating_change"
RULES = "preset target tiles_each opener later_lead draw reserve hand_points blocked brake"
PLAYER = "id username guest bot created_at ratings"
EVENTS = {
    "seat_taken": "seat",
    "seat_left": "seat",
    "hand_started": "leader tiles tile_counts boneyard_count",
    "played": "seat tile end header points scores",
    "drew": "seat tile",
    "passed": "seat",
    "hand_ended": "reason winner points scores seat_tiles line",
    "forfeited": "seat reason",
    "match_ended": "reason winner places scores",
    "ratings_updated": "changes",
}


def has(fields, *answers):
    assert answers
    for answer in answers:
        assert set(answer) == set(fields.split())


def test_a_match_in_every_status(anyone, ada, bo):
    waiting = ada.create(opponents=[cpu(), invited(bo), OPEN])
    cancelled = ada.do(ada.create(opponents=[OPEN]), "leave")
    active, finished = practice(ada), won_by(ada, bo)

    for match in (waiting, cancelled, active, finished):
        has(MATCH, match, ada.see(match))
        has(SEAT, *match["seats"])
        has(RULES, match["rules"])
        has("seat auto_draw tiles legal_moves", match["you"])
        assert str(UUID(match["id"])) == match["id"]
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z", match["created_at"])
    has(MATCH, anyone.see(waiting))
    has("number line boneyard_count ends history", active["hand"], finished["hand"])
    has("commitment entropy seed", waiting["fairness"], finished["fairness"])
    has("type tile end points version", *active["you"]["legal_moves"])
    has("type tile end points version win_chance", *ada.see(active, "hint/")["moves"])
    page, inbox = ada.read("matches/"), bo.read("me/inbox/")
    has("results next", page)
    has("your_turn invitations finished", inbox)
    has(f"{LISTED} your_seat", *page["results"], *inbox["invitations"], *inbox["finished"])


def test_every_event(anyone, ada, bo, work):
    left = ada.create(opponents=[OPEN, OPEN])
    bo.do(left, "join")
    bo.do(left, "leave")
    ada.do(left, "leave")
    case = RULE_CASES[7]
    matches = [left, won_by(ada, bo), played(ada, bo, target=6, deals=case["deals"])]
    work()

    events = [event for match in matches for event in ada.see(match, "events/")["results"]]

    assert {event["type"] for event in events} == set(EVENTS)
    for event in events:
        has(f"seq type at hand_number {EVENTS[event['type']]}", event)
    has("results version", anyone.see(left, "events/"))


def test_history(ada, bo, work):
    match = played(ada, bo, target=6)
    won_by(ada, bo)
    ada.get(f"matches/{match['id']}/review/")
    work()

    replay, record, review = (ada.see(match, part) for part in ("replay/", "record/", "review/"))

    has("match hands", replay)
    has("number deal leader seat_tiles steps result", *replay["hands"])
    step = "seq seat type tile end drawn header points scores line seat_tiles boneyard_count at"
    has(step, *replay["hands"][0]["steps"])
    has("format id finished_at rules seats deals fairness moves scores places", record)
    has(RULES, record["rules"])
    has("username level", *record["seats"])
    for move in record["moves"]:
        has("seat type tile end" if move["type"] == "play" else "seat type", move)
    has("seats choices", review)
    has("seat accuracy mistakes blunders luck", *review["seats"])
    has("seq seat played best win_chance loss judgement", *review["choices"])
    has("match_id at pool rating deviation change", *ada.read("players/Ada/ratings/")["results"])


def test_accounts(anyone, ada, bo, work):
    won_by(ada, bo)
    work()
    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)
    login = {"username": "Ada", "password": PASSWORD}

    signed_up = ok(anyone.post("players/", login | {"username": "Dag"}), 201)
    has("player token", signed_up, ok(anyone.post("guests/"), 201))
    has(PLAYER, signed_up["player"], ada.read("me/"), *ada.read("me/blocks/")["results"])
    ratings = anyone.read("players/Ada/")["ratings"]
    has("duel table cpu", ratings)
    has("rating deviation matches provisional", ratings["duel"])
    has("id name token", ok(anyone.post("tokens/", login), 201))
    has("id name created_at current", *ada.read("tokens/")["results"])
    has("commitment", ada.read("me/next-commitment/"))


def test_the_rules_route_gives_what_a_new_match_will_have(anyone, ada):
    rules = anyone.read("rules/")

    has("presets options levels limits", rules)
    assert [level["level"] for level in rules["levels"]] == ["easy", "medium", "hard", "expert"]
    for preset, by_size in rules["presets"].items():
        for seats, options in by_size.items():
            match = ada.create(opponents=[OPEN] * (int(seats) - 1), rules={"preset": preset})
            assert match["rules"] == {"preset": preset, **options}
            assert options.keys() == rules["options"].keys()
