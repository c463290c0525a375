"""One whole match between players, on the engine alone."""

from collections.abc import Sequence
from random import Random
from time import perf_counter
from typing import NamedTuple

from games import engine
from games.cpu.levels import Player
from games.cpu.reviewing import SeatReview, review


class PlayedMatch(NamedTuple):
    start: engine.State
    deals: list[list[engine.Tile]]
    actions: list[engine.Action]
    places: tuple[int, ...]
    # For each seat, the seconds it took on each turn with more than one legal move.
    choice_seconds: list[list[float]]

    def reviewed_seats(self) -> list[SeatReview]:
        return review(self.start, self.deals, self.actions).seats


def play_match(
    rules: engine.Rules, players: Sequence[Player], shuffler: Random, rng: Random
) -> PlayedMatch:
    """`shuffler` makes the deals and nothing else; the players get only `rng`."""
    state = start = engine.new_match(rules, seats=len(players))
    deals, actions = [], []
    choice_seconds: list[list[float]] = [[] for _ in players]
    while state.places is None:
        seat = state.turn
        if seat is None:
            deals.append(shuffler.sample(engine.TILES, len(engine.TILES)))
            state, _ = engine.deal(state, deals[-1])
            continue
        seen = engine.view(state, seat)
        asked = perf_counter()
        move = players[seat](seen, rng)
        if len(seen.legal_moves) > 1:
            choice_seconds[seat].append(perf_counter() - asked)
        actions.append(engine.Action(seat, move))
        state, _ = engine.apply(state, move)
    return PlayedMatch(start, deals, actions, state.places, choice_seconds)
