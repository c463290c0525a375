import copy
from functools import reduce
from operator import getitem

import pytest

from games.records import InvalidRecord, checked_steps, commitment_to, new_seed, read_record


def fault_in(record):
    with pytest.raises(InvalidRecord) as caught:
        checked_steps(read_record(record))
    return str(caught.value)


def changed(record, path, value):
    record = copy.deepcopy(record)
    *parents, last = [int(part) if part.isdigit() else part for part in path.split(".")]
    reduce(getitem, parents, record)[last] = value
    return record


def test_a_true_record_holds(record):
    assert list(checked_steps(read_record(record))[-1].after.scores) == record["scores"]


def test_spelling_and_unknown_fields_make_no_difference(record):
    clean = read_record(record)
    record["deals"] = [[f"[{tile[::-1]}]" for tile in deal] for deal in record["deals"]]
    record["rules"] |= {"opener": " Lowest", "target": 7.0}
    record["fairness"]["seed"] = record["fairness"]["seed"].upper()
    for move in record["moves"]:
        move["type"] = move["type"].upper()
        if "tile" in move:
            move["tile"] = [int(move["tile"][2]), int(move["tile"][0])]
    for part in (record, record["rules"], record["fairness"], *record["seats"], *record["moves"]):
        part["added_later"] = {"by": "a newer release"}

    assert read_record(record) == clean


def test_any_move_by_the_wrong_seat_or_of_the_wrong_kind_is_named(record):
    for index, move in enumerate(record["moves"]):
        other_kind = "pass" if move["type"] == "draw" else "draw"
        for field, value in [("seat", 1 - move["seat"]), ("type", other_kind)]:
            assert f"(moves.{index}," in fault_in(changed(record, f"moves.{index}.{field}", value))


def test_a_changed_deal_is_caught_even_where_no_move_touches_it(record):
    deal = record["deals"][1]
    deal[-2:] = deal[-1], deal[-2]

    assert "deals.1" in fault_in(record)
    assert checked_steps(read_record(record | {"fairness": None}))


def test_a_changed_seed_is_caught_with_or_without_a_commitment_to_match(record):
    seed = new_seed()

    record["fairness"]["seed"] = seed
    assert "commitment" in fault_in(record)
    record["fairness"]["commitment"] = commitment_to(seed)
    assert "deals.0" in fault_in(record)


def test_a_record_must_end_where_its_match_does(record):
    moves, deals, unseeded = record["moves"], record["deals"], record | {"fairness": None}

    assert "stop before" in fault_in(record | {"moves": moves[:-1]})
    assert f"moves.{len(moves)}," in fault_in(record | {"moves": [*moves, moves[-1]]})
    assert "has no deal" in fault_in(record | {"deals": deals[:-1]})
    assert f"deals.{len(deals)} " in fault_in(unseeded | {"deals": [*deals, deals[0]]})


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("format", "bergen-record/2", "format"),
        ("fairness.entropy", "pepper,", "deals.0"),
        ("fairness.entropy", "salt", "fairness.entropy"),
        ("fairness.seed", "xyz", "fairness.seed"),
        ("scores", [0, 99], "scores"),
        ("places", [1, 1], "places"),
        ("seats", [{}], "seats"),
        ("seats.1.level", "genius", "seats.1.level"),
        ("seats.0.username", "a\x00b", "seats.0.username"),
        ("rules.target", 0, "rules.target"),
        ("deals", [], "deals"),
        ("deals.0.0", "7-7", "deals.0"),
        ("moves.0.tile", None, "moves.0.tile"),
        ("moves.0", {"seat": 5, "type": "forfeit", "reason": "resigned"}, "moves.0"),
        ("finished_at", "yesterday", "finished_at"),
    ],
)
def test_a_wrong_field_is_named(record, path, value, named):
    assert named in fault_in(changed(record, path, value))
