"""Whatever they are given, the tile and record readers answer rightly or with their own error."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bergen_core.api.renderers import to_json
from games import engine
from games.records import InvalidRecord, checked_steps, read_record, record_json
from games.records.files import values_in
from tests.bad_input.samples import good_record, places_in, replaced

RECORD = good_record()
# Each field counts alike, or the tiles of the deals would get most of the attention.
PLACES = st.one_of(
    [st.sampled_from(list(places_in(value, (name,)))) for name, value in RECORD.items()]
)
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
PLAUSIBLE = st.integers(-1, 7) | st.sampled_from(
    ["play", "draw", "pass", "forfeit", "left", "right", "easy", "0-0", "2-5", "0001-01-01T00+01"]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT | PLAUSIBLE,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=2),
    max_leaves=4,
)
NEARLY_TILES = st.tuples(
    *map(st.sampled_from, [["", "[", " "], "0367٣³", "-|:, ", "01567", ["", "]", "\n", "\0", "0"]])
).map("".join)
ACTIONS = st.fixed_dictionaries(
    {
        "seat": st.integers(0, 4),
        "type": st.sampled_from(["play", "draw", "pass", "forfeit"]),
        "tile": st.sampled_from(engine.tile_names(engine.TILES)),
        "end": st.sampled_from([None, "left", "right"]),
        "reason": st.just("resigned"),
    }
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def values_of(content):
    return list(values_in(content))


def read_file(content):
    values = values_of(content)
    for value in values:
        if isinstance(value, InvalidRecord):
            raise value
    return values


def assert_refused_or_sound(value):
    try:
        record = read_record(value)
        steps = checked_steps(record)
    except InvalidRecord as refusal:
        # It goes into an answer, so it must be short and fit to encode.
        assert len(to_json(str(refusal))) < 300  # noqa: PT017
    else:
        assert steps[-1].after.scores == record.scores
        assert read_record(json.loads(to_json(record_json(record)))).actions == record.actions


@seeded
@given(ANY_JSON | NEARLY_TILES)
def test_a_tile_is_refused_or_has_exactly_the_numbers_written(value):
    try:
        tile = engine.parse_tile(value)
    except engine.MalformedTile:
        assert value not in engine.tile_names(engine.TILES)
    else:
        assert tile in engine.TILES
        assert list(tile) == sorted(map(int, re.findall(r"\d+", str(value))))


def test_the_sample_record_holds():
    assert checked_steps(read_record(RECORD))[-1].after.is_over
    assert len(RECORD["deals"]) > 1


@seeded
@given(PLACES, ANY_JSON)
def test_a_record_with_any_value_in_any_place(path, value):
    assert_refused_or_sound(replaced(RECORD, path, value))


@seeded
@given(st.integers(0, len(RECORD["moves"])), st.integers(0, 2), st.lists(ACTIONS, max_size=3))
def test_a_record_with_moves_added_or_lost(start, lost, added):
    moves = RECORD["moves"]
    assert_refused_or_sound({**RECORD, "moves": [*moves[:start], *added, *moves[start + lost :]]})


@seeded
@given(st.binary(max_size=6), st.integers(0, 3000), st.sampled_from(ENCODINGS))
def test_a_file_with_any_bytes_in_any_place(noise, position, encoding):
    content = json.dumps(RECORD, ensure_ascii=False).encode(encoding)
    try:
        values = read_file(content[:position] + noise + content[position:])
    except InvalidRecord:
        assert noise
    else:
        for value in values:
            assert_refused_or_sound(value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize(
    ("indent", "between"), [(None, "\n"), (None, "\r\n\r\n"), (2, ""), (None, "\n\ufeff")]
)
def test_a_long_file_gives_back_every_record(encoding, indent, between):
    text = between.join([json.dumps(RECORD, ensure_ascii=False, indent=indent)] * 40)
    assert read_file(text.encode(encoding)) == [RECORD] * 40


@pytest.mark.parametrize(
    "content",
    [b"[" * 100_000, b'{"id": ' + b"9" * 10_000 + b"}", b'{"id": "\xf8"}', b"\0" * 7],
    ids=["deep", "huge number", "not UTF-8", "NUL"],
)
def test_a_file_that_cannot_be_read_is_refused(content):
    with pytest.raises(InvalidRecord):
        read_file(content)


@pytest.mark.parametrize("indent", [None, 2])
def test_the_line_where_a_file_stops_being_json_is_named(indent):
    good = f"{json.dumps(RECORD, indent=indent)}\r\n\r\n" * 40
    with pytest.raises(InvalidRecord, match=f"^Line {len(good.splitlines()) + 2} is not JSON"):
        read_file(f'{good}{{"id": "a",\n oops}}\n{good}'.encode())


def test_many_records_in_utf_16_are_refused_with_the_cause():
    with pytest.raises(InvalidRecord, match="Save the file as UTF-8"):
        read_file((f"{json.dumps(RECORD)}\n" * 2).encode("utf-16"))


@pytest.mark.parametrize("indent", [None, 2])
def test_a_record_that_is_cut_anywhere_costs_no_other(indent):
    whole = json.dumps(RECORD, ensure_ascii=False, indent=indent)
    for length in range(1, len(whole), 13):
        text = "\n".join([whole, whole[:length], whole[:length], whole])
        first, *cut, last = values_of(text.encode())
        assert first == last == RECORD
        assert [type(value) for value in cut] == [InvalidRecord] * 2


def test_a_list_that_is_broken_or_cut_is_refused_by_its_line():
    text = json.dumps([RECORD] * 3, indent=2)
    (broken,) = values_of(text.replace('"format":', '"format"', 1).encode())
    assert str(broken).startswith("Line 3 is not JSON")
    assert [str(value) for value in values_of(text[:-1].encode())] == [
        "The record at line 1 is cut short."
    ]


def test_a_byte_that_is_not_utf_8_costs_only_its_own_record():
    line = json.dumps(RECORD).encode()
    first, fault, last = values_of(b"\n".join([line, line.replace(b"format", b"\xf8", 1), line]))
    assert (first, last) == (RECORD, RECORD)
    assert str(fault) == "The record at line 2 is cut short, or is not UTF-8."
