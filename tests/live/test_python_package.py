"""clients/python, over a network that loses things."""

from functools import partial

import duckdb
import pytest

from bergen_client import Client, Refused, Unreachable, as_json, rows, types
from bergen_client.bot import lobby
from bergen_client.bot.filters import Filters
from harness.callers import PASSWORD
from harness.examples import code_in
from harness.processes import free_port
from harness.relay import Relay
from harness.scenes import OPEN, invited
from harness.streams import in_background
from harness.tournaments import Event

QUICK = {"target": 5}
EASY = [{"kind": "cpu", "level": "easy"}]


@pytest.fixture
def relay(service):
    with Relay(service.url) as running:
        yield running


@pytest.fixture
def person(doors):
    return doors[0].sign_up()


@pytest.fixture
def bergen(relay, person):
    # As they are pasted.
    with Client(f"{relay.url}/api/v1/", f"{person.token}\n") as client:
        yield client


def first(match):
    return match.you.legal_moves[0]


def test_a_lost_answer_doubles_neither_a_match_nor_a_move(bergen, relay):
    relay.lose_answer(b"201 Created")
    match = bergen.create_match(opponents=EASY, rules=QUICK, turn_seconds=None)
    assert relay.has_lost_it
    assert [(one.id, one.turn_seconds) for one in bergen.list_matches(player="me").results] == [
        (match.id, None)
    ]
    chosen = []

    def choose(match):
        if len(chosen) < 2:
            relay.lose_answer(b"200 OK")
        chosen.append(first(match))
        return {"type": chosen[-1].type, "tile": chosen[-1].tile, "end": chosen[-1].end}

    assert bergen.play(match.id, choose).result.reason == "target"
    steps = [step for hand in bergen.get_replay(match.id).hands for step in hand.steps]
    assert [step.seq - 1 for step in steps if step.seat == 0] == [move.version for move in chosen]


def test_only_what_is_safe_is_sent_again(bergen, relay, person):
    relay.lose_answer(b"201 Created")
    with pytest.raises(Unreachable):
        bergen.log_in(username=person.username, password=PASSWORD)
    (spare,) = [token for token in bergen.list_tokens().results if not token.current]

    relay.lose_answer(b"204 No Content")
    bergen.revoke_token(spare.id)
    assert relay.has_lost_it
    assert len(bergen.list_tokens().results) == 1


def test_a_refusal_carries_its_codes(bergen):
    with pytest.raises(Refused, match=r"invalid: .*password") as raised:
        bergen.sign_up(username="someone-new", password="short")
    assert (raised.value.code, raised.value.status) == ("invalid", 400)
    assert raised.value.error_codes == {"password": ["password_too_short"]}


def test_a_name_cannot_lead_to_another_route(bergen):
    with pytest.raises(ValueError, match="not a name"):
        bergen.unblock_player("..")
    with pytest.raises(Refused, match="not_found"):
        bergen.get_player("me?x=#")


def test_a_wrong_address_is_named(service):
    with pytest.raises(ValueError, match="http://"):
        Client("127.0.0.1:8000")
    with pytest.raises(Unreachable, match="No answer from"):
        Client(f"http://127.0.0.1:{free_port()}", patience=0).get_rules()


def test_pages_and_etags(bergen):
    made = [bergen.create_match(opponents=[{"kind": "open"}], rated=False).id for _ in range(3)]
    page = bergen.list_matches(player="me", status=["waiting", "active"], limit=2)
    assert sorted(match.id for match in bergen.each(page)) == sorted(made)

    inbox = bergen.get_inbox()
    assert bergen.get_inbox(known=inbox) is inbox
    for match_id in made:
        bergen.leave_match(match_id)
    assert bergen.get_inbox(known=inbox, wait=25).waiting == []


def test_a_stream_resumes(bergen, relay):
    match = bergen.create_match(opponents=EASY, rated=False)
    stream = bergen.stream_events(match.id)
    seen = [next(stream)]
    relay.cut()
    bergen.resign(match.id)
    assert [*seen, *stream] == bergen.list_events(match.id).results


def test_the_socket_misses_no_news_and_keeps_following(bergen, relay, doors):
    other = doors[1].guest()
    watched = other.create(opponents=[{"kind": "open"}])
    with bergen.socket() as socket:
        socket.follow_match(watched["id"])
        messages = iter(socket)
        assert next(messages).match.status == "waiting"
        relay.cut()
        other.do(watched, "leave")
        invited = [{"kind": "invite", "username": bergen.get_me().username}]
        other.do(other.create(opponents=invited), "leave")

        news, events = [], []
        while len(news) < 2 or not events:
            match next(messages):
                case types.NewsMessage(item=item):
                    news.append(item.type)
                case types.MatchMessage(match=match) if match.id == watched["id"]:
                    events += match.events
        assert news == ["invited", "match_ended"]
        assert events[-1].cancel_reason == "withdrawn"


def test_the_socket_sends_one_move_a_turn_but_lets_a_refused_one_be_mended(bergen):
    bergen.create_match(opponents=EASY, rated=False)
    with bergen.socket() as socket:
        messages = iter(socket)
        match = next(one.match for one in messages if one.match.you.legal_moves)
        socket.move(match.id, {"type": "play", "tile": "7-7", "version": match.version})
        assert next(messages).problem.code == "invalid"
        socket.move(match.id, first(match))
        socket.move(match.id, first(match))
        assert next(messages).match.events[0].seat == 0
        bergen.resign(match.id)
        # A refusal of the second copy would have no `match`.
        assert next(one.match.result for one in messages if one.match.result).reason == "forfeit"


def test_a_revoked_token_ends_the_socket(bergen):
    bergen.create_match()
    with bergen.socket() as socket:
        next(iter(socket))
        reading = in_background(list, socket)
        bergen.log_out()
        assert reading.exception(20).code == "unauthenticated"


def test_the_readmes_rows_load_in_duckdb_and_add_up_to_the_stats(
    bergen, person, tmp_path, monkeypatch
):
    for opponents in (EASY, EASY * 2):
        match = bergen.create_match(opponents=opponents, rules={"target": 8})
        bergen.play(match.id, first)
    bergen.resign(bergen.create_match(opponents=EASY).id)
    monkeypatch.chdir(tmp_path)
    section = partial(code_in, "clients/python/README.md", "Records as rows")
    exec(section("python"), {"bergen": bergen, "username": person.username})

    headers = as_json(bergen.get_stats(person.username).headers)
    assert dict(duckdb.sql(section("sql")).fetchall()).get(person.username, 0) == sum(
        headers.values()
    )
    by_doubles = duckdb.sql(
        "SELECT count(*), sum(won::int), sum(points) FROM 'hands.jsonl'"
        " WHERE seat = 0 AND reason IS NOT NULL GROUP BY least(doubles_dealt, 3)"
        " ORDER BY least(doubles_dealt, 3)"
    )
    wanted = bergen.get_insights(person.username).groups[0].rows
    assert by_doubles.fetchall() == [
        (row.hands, row.hands_won, row.points_for) for row in wanted if row.hands
    ]
    with pytest.raises(ValueError, match="include"):
        rows.moves(bergen.export_records(person.username))


def test_a_bot_frees_a_table_that_does_not_fill_and_leaves_all_as_it_stops(
    bergen, person, doors, monkeypatch
):
    host = doors[0].sign_up()
    tables = [host.create(opponents=[invited(person), OPEN]) for _ in range(2)]
    event = Event(host).enter(person)
    any_match = Filters([], None, None, [], [], None, None, {})
    bot = lobby.Lobby(bergen, any_match, most=1, seek=None, tournaments=True)

    def seat_kinds_after_attending():
        for _ in range(2):
            bot.attend()
        return [(seen["status"], seen["seats"][1]["kind"]) for seen in map(host.see, tables)]

    assert seat_kinds_after_attending() == [("waiting", "human"), ("waiting", "invite")]
    monkeypatch.setattr(lobby, "_TABLE_PATIENCE_SECONDS", 0)
    assert seat_kinds_after_attending() == [("cancelled", "human"), ("waiting", "human")]

    bot.withdraw()
    assert host.see(tables[1])["status"] == "cancelled"
    assert event.see(person)["you"]["withdrawn"]
