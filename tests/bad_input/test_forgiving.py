"""Input is read as people send it, and what cannot be read is named."""

import json
import unicodedata

import pytest

from games import engine
from harness.callers import ok, refused
from tests.bad_input.samples import good_record


@pytest.fixture
def to_play_0_6(ada, bo):
    """A match in which `bo` holds 0-6, which fits both ends."""
    match = ada.invite(bo, deals=[engine.tile_names(engine.TILES)])
    return ada.do(match, "moves", {"tile": "0-0"})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_body_in_any_unicode_encoding(ada, bo, encoding):
    body = '\r\n{"opponents": [{"kind": "invite", "username": "Bjørn"}]}\r\n'
    match = ok(ada.post("matches/", content=body.encode(encoding)), 201)
    assert match["seats"][1]["username"] == "Bjørn"


def test_a_body_in_a_legacy_encoding_is_refused_and_not_misread(ada):
    problem = refused(
        ada.post("tokens/", content='"Bjørn"'.encode("cp1252")), 400, "malformed_json"
    )
    assert "UTF-8" in problem["detail"]


@pytest.mark.parametrize("content", [b"", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_body_is_an_empty_object(ada, content):
    assert ok(ada.post("matches/", content=content), 201)["seats"][1]["level"] == "medium"


def test_a_password_matches_however_its_accents_are_typed(anyone):
    def typed(form):
        return {"username": "kari", "password": unicodedata.normalize(form, "sju brikker på rad")}

    ok(anyone.post("players/", typed("NFD")), 201)
    ok(anyone.post("tokens/", typed("NFC")), 201)


def test_a_syntax_error_is_placed_in_the_body_as_it_was_sent(ada):
    problem = refused(ada.post("matches/", content='\n\n  {"a": oops}'), 400, "malformed_json")
    assert "line 3, column 9" in problem["detail"]


@pytest.mark.parametrize("content", ["null", "[]", '"{}"', "7"])
def test_a_body_that_is_no_object_is_told_so(ada, content):
    problem = refused(ada.post("matches/", content=content), 400, "invalid")
    assert problem["errors"] == {"body": ["This must be a JSON object."]}


def test_choices_in_any_letter_case_with_spaces_around(ada):
    match = ada.create(
        opponents=[{"kind": " CPU", "level": "EXPERT "}],
        rules={"preset": "Short", "draw": "Until_Playable"},
        visibility="\tUnlisted",
    )
    assert match["seats"][1]["level"] == "expert"
    assert (match["rules"]["target"], match["rules"]["draw"]) == (10, "until_playable")
    assert match["visibility"] == "unlisted"
    assert len(ada.read("matches/", status=" ACTIVE", opponent="CPU-Expert")["results"]) == 1


@pytest.mark.parametrize("tile", ["0-6", "6-0", "[0-6]", "6|0", "0:6", " [6 | 0] ", [0, 6], [6, 0]])
def test_every_spelling_of_a_tile(bo, to_play_0_6, tile):
    hand = bo.do(to_play_0_6, "moves", {"type": "Play", "tile": tile, "end": " Left"})["hand"]
    assert hand["history"][-1]["tile"] == "0-6"
    assert hand["line"] == [[6, 0], [0, 0]]


@pytest.mark.parametrize("tile", ["0-7", "06", 6, "0-6-6", "[0-6", [0], [0, True], ["0", "6"], ""])
def test_what_is_no_tile_is_refused_with_an_example(bo, to_play_0_6, tile):
    problem = refused(bo.send(to_play_0_6, "moves", {"tile": tile}), 400, "invalid")
    assert '"3-5"' in problem["errors"]["tile"][0]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"rule": {}}, "rule"),
        ({"Rules": {}}, "Rules"),
        ({"rules": {"targett": 5}}, "rules.targett"),
        ({"opponents": [{"kind": "open"}, {"kind": "cpu", "lvl": "easy"}]}, "opponents.1.lvl"),
        ({"opponents": [{"kind": "cpu", "level": "best"}]}, "opponents.0.level"),
        ({"rules": {"target": True}}, "rules.target"),
        ({"rules": {"target": 5.5}}, "rules.target"),
    ],
)
def test_a_wrong_field_is_named_and_starts_nothing(ada, body, field):
    problem = refused(ada.post("matches/", body), 400, "invalid")
    assert list(problem["errors"]) == [field]
    assert problem["detail"].startswith(f"{field}: ")
    assert ada.read("matches/")["results"] == []


def test_empty_query_parameters_are_ignored(ada):
    ada.create()
    assert len(ada.read("matches/", status="", limit="")["results"]) == 1


@pytest.mark.parametrize("number", [float, str])
def test_a_record_that_other_tools_have_rewritten(ada, number):
    record = good_record()
    record["seats"][0]["username"] = "Kari\u00a0N. 👩\u200d💻"
    rewritten = json.loads(json.dumps(record), parse_int=number) | {
        "deals": [[[int(tile[2]), int(tile[0])] for tile in deal] for deal in record["deals"]],
        "fairness": record["fairness"] | {"seed": record["fairness"]["seed"].upper()},
        "annotator": "someone else's field",
    }
    for move in rewritten["moves"]:
        move["type"] = move["type"].upper()
    content = json.dumps(rewritten, indent="\t", sort_keys=True).encode("utf-16")
    exported = ada.see(ok(ada.post("records/", content=content), 201), "record/")
    for part in ("rules", "deals", "fairness", "moves", "scores", "places"):
        assert exported[part] == record[part]
    untrusted = {"player_id": None, "bot": False, "rating": None}
    assert exported["seats"] == [seat | untrusted for seat in record["seats"]]
