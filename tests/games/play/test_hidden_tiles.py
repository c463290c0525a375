"""Two matches that differ only in tiles that a seat cannot see look the same to it."""

import random

import pytest

from games import engine
from games.cpu import levels
from games.engine.wire import move_json
from games.lobby.services import seeds
from games.models import Match
from games.play.services import actions as match_actions
from harness.matches import shuffled
from harness.scenes import TILES, cpu, invited

READS = ["", "?after=0", "events/", "hint/", "replay/", "record/", "review/"]
ELSEWHERE = ["matches/", "me/inbox/", "players/Ada/stats/", "players/Ada/records/"]


def twin_deals(rng, start):
    """Two deals, and moves that are legal in both and show seat 0 the same."""
    while True:
        deal, actions = shuffled(rng), []
        state, _ = engine.deal(start, deal)
        while state.turn is not None and (len(actions) < 6 or state.turn != 0):
            actions.append(engine.Action(state.turn, rng.choice(engine.legal_moves(state))))
            state, _ = engine.apply(state, actions[-1].move)
        hidden = [tile for tiles in (*state.seat_tiles[1:], state.boneyard) for tile in tiles]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        twin = [swap.get(tile, tile) for tile in deal]
        try:
            *_, last = engine.replay(start, [twin], actions)
        except engine.IllegalMove:
            continue
        has_hidden_draw = any(e.type == "drew" and e.tile in swap for e in state.history)
        if (
            state.turn == 0
            and has_hidden_draw
            and engine.view(last.after, 0) == engine.view(state, 0)
        ):
            return (deal, twin), actions


def answers(caller, match):
    """Every read, and every move that is refused."""
    responses = [caller.get(f"matches/{match['id']}/{part}") for part in READS]
    responses += [caller.get(path) for path in ELSEWHERE]
    pictured = f"matches/{match['id']}/picture/"
    responses += [caller.get(pictured), caller.get(pictured, seq=caller.see(match)["version"])]
    for page in ("/m/{id}", "/m/{id}/4", "/p/Ada"):
        responses.append(caller.get(f"http://testserver{page.format(**match)}"))
    if you := caller.see(match)["you"]:
        legal = {move["tile"] or move["type"] for move in you["legal_moves"]}
        moves = [{"type": kind} for kind in ("draw", "pass") if kind not in legal]
        moves += [{"tile": tile} for tile in TILES if tile not in legal]
        responses += [caller.send(match, "moves", move) for move in moves]
    return [(r.status_code, r.content.replace(match["id"].encode(), b"ID")) for r in responses]


@pytest.mark.parametrize(
    ("against", "seats", "preset"),
    [
        ("people", 2, "traditional"),
        ("people", 4, "standard"),
        ("cpus", 2, "standard"),
        ("cpus", 3, "traditional"),
    ],
)
def test_every_answer_is_the_same(anyone, ada, work, clock, monkeypatch, against, seats, preset):
    start = engine.new_match(engine.Rules.of(preset, seats=seats), seats=seats)
    deals, actions = twin_deals(random.Random(seats), start)
    others = [anyone.sign_up() for _ in range(seats - 1)] if against == "people" else []
    opponents = [invited(other) for other in others] or [cpu("easy")] * (seats - 1)
    monkeypatch.setattr(seeds, "new_seed", lambda: "5e" * 32)

    def seen_with(deal):
        script = iter([move for seat, move in actions if seat])
        monkeypatch.setattr(match_actions, "shuffle", lambda *_: tuple(deal))
        monkeypatch.setitem(levels.PLAYERS, "easy", lambda *_: next(script))
        match = ada.create(opponents=opponents, rules={"preset": preset}, rated=False)
        for other in others:
            other.do(match, "join")
        seen = [answers(ada, match), answers(anyone, match)]
        for seat, move in actions:
            if seat == 0 or others:
                [ada, *others][seat].do(match, "moves", move_json(move))
            work()
        assert ada.see(match)["turn"] == 0
        return [*seen, answers(ada, match), answers(anyone, match)]

    first = seen_with(deals[0])
    Match.objects.all().delete()
    assert seen_with(deals[1]) == first
    hint_status, _ = first[2][READS.index("hint/")]
    assert hint_status == (403 if others else 200)


def test_a_drawn_tile_is_shown_only_to_the_seat_that_drew_it(anyone, ada, bo, monkeypatch):
    deal = engine.parse_deal([*TILES[:6], *TILES[-6:], *TILES[6:-6][::-1]])
    monkeypatch.setattr(match_actions, "shuffle", lambda *_: deal)
    match = ada.invite(bo)
    ada.do(match, "moves", {"tile": "0-0"})
    bo.do(match, "moves", {"type": "draw"})
    ada.do(match, "resign")

    for caller, tile in [(bo, "3-6"), (ada, None), (anyone, None)]:
        seen = caller.see(match, after=0)
        for events in (seen["events"], seen["hand"]["history"]):
            assert [event["tile"] for event in events if event["type"] == "drew"] == [tile]
    (started,) = [e for e in anyone.see(match, after=0)["events"] if e["type"] == "hand_started"]
    assert (started["tiles"], started["tile_counts"]) == (None, [6, 6])
