"""Values that break parsers and databases are refused clearly, wherever they are put."""

import base64
import json
import uuid

import pytest

from bergen_core.api.parsers import MAX_BODY_BYTES, MAX_NESTING
from games import engine
from harness.callers import PASSWORD, ok, refused
from harness.scenes import renamed
from tests.bad_input.samples import good_record, places_in, replaced

SITTING = {"entropy": "x", "auto_draw": True}
BODIES = {
    "POST players/": {"username": "kari", "password": PASSWORD, "bot": False},
    "POST tokens/": {"username": "Ada", "password": PASSWORD, "name": "phone"},
    "PATCH me/": {"username": "kari", "password": PASSWORD, "current_password": PASSWORD},
    "DELETE me/": {"current_password": PASSWORD},
    "POST matches/": {
        "opponents": [{"kind": "cpu", "level": "easy"}, {"kind": "invite", "username": "Bjørn"}],
        "rules": {"preset": "short", "target": 5, "blocked": "tiles", "brake": True},
        "rated": False,
        "turn_seconds": 60,
        "visibility": "private",
        "deals": [engine.tile_names(engine.TILES)],
        **SITTING,
    },
    "POST matches/quick/": {"seats": 2, "preset": "short", "rated": False, "turn_seconds": 60},
    "POST matches/{id}/join/": SITTING,
    "POST matches/{id}/moves/": {"type": "play", "tile": [0, 0], "end": "left"},
    "POST records/": {**good_record(), "finished_at": "2026-12-25T10:00:00Z"},
}
# Each with the words in which its refusal names the cause.
NOT_JSON = {
    '"\\ud800"': "half a character",
    '"a\0b"': "line 1, column",
    "NaN": "no NaN",
    "-Infinity": "no -Infinity",
    "1e999": "number",
    "9" * 5000: "number that is too long",
    "[" * 50_000: "levels deep",
}
FITS_NO_FIELD = ['"a\\u0000b"', "[[[[]]]]", json.dumps("a" + "\u0301\u0316" * 5000)]
HUGE_NUMBERS = [str(2**31), str(2**63), str(-(2**64)), "1e300"]


def sent_with(caller, route, path, raw):
    method, url = route.format(id=uuid.UUID(int=0)).split()
    content = json.dumps(replaced(BODIES[route], path, "HERE")).replace('"HERE"', raw)
    return caller.request(method, url, content=content)


def fields_of(route):
    """The path of every value in the body, with only the first two items of each list."""
    paths = places_in(BODIES[route])
    return [path for path in paths if all(isinstance(key, str) or key < 2 for key in path)]


def assert_refused_by_name(response, route, path):
    if route == "POST records/":
        detail = refused(response, 422, "invalid_record")["detail"]
        assert detail.startswith(path[0] if path else "The record")
    else:
        (name,) = refused(response, 400, "invalid")["errors"]
        assert name.startswith(path[0] if path else "body")
    assert len(response.content) < 1000


@pytest.mark.parametrize("route", BODIES)
def test_what_is_not_json_is_refused_with_its_cause(ada, route):
    for raw, cause in NOT_JSON.items():
        problem = refused(sent_with(ada, route, fields_of(route)[1], raw), 400, "malformed_json")
        assert cause in problem["detail"]


@pytest.mark.parametrize("route", BODIES)
def test_a_value_that_fits_no_field_is_refused_in_each(ada, bo, route):
    for path in fields_of(route):
        for raw in FITS_NO_FIELD:
            assert_refused_by_name(sent_with(ada, route, path, raw), route, path)


@pytest.mark.parametrize(
    ("route", "path"),
    [
        ("POST matches/", ("turn_seconds",)),
        ("POST matches/", ("rules", "target")),
        ("POST matches/quick/", ("seats",)),
        ("POST matches/{id}/moves/", ("tile", 0)),
        ("POST records/", ("rules", "target")),
        ("POST records/", ("moves", 0, "seat")),
        ("POST records/", ("scores", 0)),
    ],
)
def test_huge_numbers_are_refused(ada, bo, route, path):
    for raw in HUGE_NUMBERS:
        assert_refused_by_name(sent_with(ada, route, path, raw), route, path)


def test_a_huge_version_is_only_stale(ada):
    response = ada.send(ada.create(), "moves", {"type": "draw", "version": 2**63})
    refused(response, 409, "stale_version")


@pytest.mark.parametrize("moment", ["0001-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z"])
def test_a_record_from_either_end_of_time_is_kept_and_listed(ada, moment):
    for name in range(2):
        ok(ada.post("records/", renamed(good_record(), name) | {"finished_at": moment}), 201)
    first = ada.read("matches/", status="finished", limit=1)
    assert [match["finished_at"] for match in ada.read(first["next"])["results"]] == [moment]


def test_nesting_is_refused_just_past_the_limit(ada):
    deepest = "[" * MAX_NESTING + "]" * MAX_NESTING
    refused(ada.post("matches/", content=deepest), 400, "invalid")
    refused(ada.post("matches/", content=f"[{deepest}]"), 400, "malformed_json")


def test_size_is_refused_just_past_the_limit(ada):
    ok(ada.post("matches/", content="{}".ljust(MAX_BODY_BYTES)), 201)
    refused(ada.post("matches/", content="{}".ljust(MAX_BODY_BYTES + 1)), 413, "too_large")


def test_a_long_list_is_refused_before_its_items_are_looked_up(ada, django_assert_max_num_queries):
    # A token's first use is noted, which takes queries of its own.
    ada.read("me/")
    with django_assert_max_num_queries(1):
        response = ada.post("matches/", {"opponents": [{"kind": "invite", "username": "x"}] * 5000})
    assert list(refused(response, 400, "invalid")["errors"]) == ["opponents"]


def test_many_long_unknown_fields_get_a_short_answer(ada):
    response = ada.post("matches/", {f"{number}{'x' * 1000}": 0 for number in range(200)})
    refused(response, 400, "invalid")
    assert len(response.content) < 10_000


@pytest.mark.parametrize("part", ["%00", "a%00b", "%ED%A0%80", "%FF", "%0A", "%F0%9F%81%A3" * 2000])
def test_a_path_with_an_impossible_name_or_id_is_not_found(ada, part):
    for route in (
        "GET players/{}/",
        "GET players/{}/stats/",
        "GET players/{}/ratings/",
        "GET players/{}/records/",
        "PUT me/blocks/{}/",
        "DELETE tokens/{}/",
        "GET matches/{}/",
        "GET leaderboards/{}/",
    ):
        refused(ada.request(*route.format(part).split()), 404, "not_found")


@pytest.mark.parametrize("value", ["%00", "%ED%A0%80", "NaN", "-inf", "-1", "9" * 5000])
def test_an_impossible_query_value_is_refused_by_name(ada, value):
    filters = "status player opponent pool seats since until open imported limit cursor"
    for path, names in {
        "matches/": filters,
        f"matches/{ada.create()['id']}/events/": "after wait",
        "leaderboards/duel/": "bots cursor",
    }.items():
        for name in names.split():
            problem = refused(ada.get(f"{path}?{name}={value}"), 400, "invalid")
            assert list(problem["errors"]) == [name]


@pytest.mark.parametrize(
    ("path", "key"),
    [
        ("matches/", f"0001-01-01T00:00+01:00,{uuid.UUID(int=0)}"),
        ("tokens/", "2026-12-25T10:00Z,\0"),
        ("players/ada/ratings/", str(2**63)),
        ("leaderboards/duel/", f"nan,{uuid.UUID(int=0)},1"),
        ("leaderboards/duel/", f"1500,{uuid.UUID(int=0)},{2**64}"),
    ],
)
def test_a_forged_cursor_is_refused(ada, path, key):
    response = ada.get(path, cursor=base64.urlsafe_b64encode(key.encode()).decode())
    assert list(refused(response, 400, "invalid")["errors"]) == ["cursor"]


def test_a_huge_limit_or_after_is_cut(ada):
    match = ada.create()
    assert len(ada.read("matches/", limit=10**30)["results"]) == 1
    assert ada.see(match, "events/", after=10**30)["results"] == []


def test_a_thousand_parameters_are_refused(ada):
    refused(ada.get("matches/?" + "a=1&" * 2000), 400, "invalid")
