import pytest

from harness.callers import play_out, refused
from harness.scenes import cpu, deal_of, event_types, invited, move, of_seats, practice


def test_the_position_is_all_that_a_client_needs(ada, bo):
    match = practice(ada, bo, deal=deal_of("4-4 1-2 0-6", "1-4 2-4 5-5"))
    assert (match["hand"]["line"], match["hand"]["ends"]) == ([], None)
    move(ada, match, "4-4")
    move(bo, match, "1-4", "right")
    off_turn = move(ada, match, "1-2")

    seen = bo.see(match)

    assert off_turn["you"]["legal_moves"] == []
    assert seen["hand"]["line"] == [[4, 4], [4, 1], [1, 2]]
    assert seen["hand"]["ends"] == {
        "left": {"pips": 4, "double": True},
        "right": {"pips": 2, "double": False},
    }
    assert seen["you"]["tiles"] == ["2-4", "5-5"]
    assert seen["you"]["legal_moves"] == [
        {"type": "play", "tile": "2-4", "end": "left", "points": 2, "version": 6},
        {"type": "play", "tile": "2-4", "end": "right", "points": 3, "version": 6},
    ]
    assert (of_seats(seen, "score"), of_seats(seen, "tile_count")) == ([2, 0], [1, 2])
    assert seen["hand"]["boneyard_count"] == 22


@pytest.mark.parametrize("tile", ["1-2", "2-1", "[1-2]", "1|2", "2:1", [2, 1]])
def test_a_move_is_read_as_people_write_it(ada, bo, tile):
    match = practice(ada, bo)
    move(ada, match, "1-1")
    move(bo, match, "draw")

    match = ada.do(match, "moves", {"type": " PLAY", "tile": tile, "end": "Left ", "points": 9})

    played = match["hand"]["history"][-1]
    assert (played["tile"], played["end"], played["points"]) == ("1-2", "left", 0)
    assert match["hand"]["line"] == [[2, 1], [1, 1]]


def test_the_end_is_ignored_on_a_lead_and_goes_right_when_both_are_alike(ada, bo):
    match = practice(ada, bo)
    move(ada, match, "1-1", "left")
    move(bo, match, "draw")

    history = move(ada, match, "1-2")["hand"]["history"]

    assert [event["end"] for event in history if event["type"] == "played"] == [None, "right"]


def test_a_drawn_tile_keeps_the_turn_only_if_it_fits(ada, bo):
    match = practice(ada, bo)
    match = move(ada, match, "1-1")
    draw = {"type": "draw", "tile": None, "end": None, "points": 0, "version": match["version"]}
    assert bo.see(match)["you"]["legal_moves"] == [draw]

    assert bo.do(match, "moves", draw)["turn"] == 0
    assert event_types(bo, match, after=match["version"]) == ["drew", "passed"]
    move(ada, match, "1-2")
    assert move(bo, match, "draw")["turn"] == 1


def test_auto_draw_is_part_of_the_move_before(ada, bo):
    match = practice(ada, opponents=[invited(bo)])
    assert bo.do(match, "join", {"auto_draw": True})["you"]["auto_draw"] is True

    match = move(ada, match, "1-1")

    assert [event["type"] for event in match["hand"]["history"]] == ["played", "drew", "passed"]
    assert (match["turn"], match["you"]["auto_draw"]) == (0, False)
    assert move(ada, match, "1-2")["turn"] == 1
    assert [legal["tile"] for legal in bo.see(match)["you"]["legal_moves"]] == ["2-3"]


def test_a_move_is_answered_before_the_cpu_replies(ada, work):
    match = move(ada, practice(ada), "1-1")
    assert (match["turn"], match["deadline"]) == (1, None)

    work()

    assert event_types(ada, match, after=match["version"]) == ["drew", "passed"]


def test_the_next_hand_is_dealt_at_once_and_shuffled_when_the_deals_run_out(ada, bo):
    match = practice(ada, bo)
    for mover, *step in [(ada, "1-1"), (bo, "draw"), (ada, "1-2"), (bo, "draw"), (bo, "2-3")]:
        move(mover, match, *step)

    match = move(ada, match, "1-3", "right")

    result = match["hand_result"]
    assert (result["reason"], result["winner"], result["scores"]) == ("out", 0, [6, 0])
    assert result["seat_tiles"] == [[], ["4-5", "4-6", "5-5", "5-6"]]
    assert (match["hand"]["number"], match["hand"]["history"], match["turn"]) == (2, [], 0)
    assert len(match["you"]["legal_moves"]) == 3
    assert match["you"]["tiles"] != ["1-1", "1-2", "1-3"]


def test_resigning_a_duel_ends_it_in_the_middle_of_the_hand(ada, bo):
    match = move(ada, practice(ada, bo), "1-1")

    after = ada.do(match, "resign")

    assert event_types(ada, match, after=match["version"]) == ["forfeited", "match_ended"]
    result = after["result"]
    assert (result["reason"], result["winner"], result["places"]) == ("forfeit", 1, [2, 1])
    assert of_seats(after, "forfeit") == ["resigned", None]
    assert (after["turn"], after["deadline"], after["hand_result"]) == (None, None, None)
    assert bo.see(match)["you"]["legal_moves"] == []


def test_a_cpu_plays_on_for_a_seat_that_resigns_at_a_larger_table(ada, bo, cy, work):
    match = practice(ada, bo, cy, rules={"target": 5})

    match = ada.do(match, "resign")

    assert (match["status"], match["turn"], match["deadline"]) == ("active", 0, None)
    assert (match["you"]["seat"], match["you"]["legal_moves"]) == (0, [])
    refused(ada.send(match, "moves", {"tile": "1-1"}), 409, "not_your_turn")
    refused(ada.send(match, "resign"), 409, "match_not_active")
    match = play_out(match, [ada, bo, cy], idle=work)
    seat = match["seats"][0]
    assert (seat["kind"], seat["username"], seat["place"]) == ("human", "Ada", 3)
    assert seat["score"] >= 2


def test_a_resignation_off_turn_does_not_strand_the_cpu_that_was_to_move(ada, bo, work):
    match = practice(ada, opponents=[cpu(), invited(bo)])
    bo.do(match, "join")
    move(ada, match, "1-1")

    bo.do(match, "resign")
    work()

    assert ada.see(match)["turn"] == 0


def test_the_match_ends_when_no_person_is_left_playing(ada):
    match = ada.do(ada.create(opponents=[cpu(), cpu()]), "resign")

    assert (match["result"]["winner"], match["result"]["places"]) == (None, [3, 1, 1])


def test_lead_index_keeps_pointing_at_the_first_tile(ada, bo, rng):
    match, indexes = ada.invite(bo), set()
    while match["status"] == "active":
        hand = match["hand"]
        lead = next((one["tile"] for one in hand["history"] if one["type"] == "played"), None)
        indexes.add(index := hand["lead_index"])
        assert lead == (None if index is None else "{}-{}".format(*sorted(hand["line"][index])))
        mover = (ada, bo)[match["turn"]]
        match = mover.do(match, "moves", rng.choice(mover.see(match)["you"]["legal_moves"]))
    assert indexes > {None, 0, 1, 2}
