"""The three things that change a match: a deal, a move and a forfeit.

Each returns the next state and the events on the way to it, and leaves its input alone.
"""

from collections.abc import Sequence

from games.engine.endings import block_winner, end_hand, end_match, is_blocked
from games.engine.events import Drew, Event, Forfeited, HandStarted, Passed, Played, SeatTiles
from games.engine.legality import checked, fitting_sides
from games.engine.line import Side, header_of, header_points, lay
from games.engine.moves import ForfeitReason, IllegalMove, Move
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.tiles import TILES, MalformedTile, Tile
from games.engine.words import gettext as _

Outcome = tuple[State, tuple[Event, ...]]

_ALL_TILES = frozenset(TILES)


def deal(state: State, tiles: Sequence[Tile]) -> Outcome:
    """Start the next hand from the 28 tiles in dealing order. Shuffling is the caller's job."""
    if not state.needs_deal:
        raise ValueError("This match does not need a deal.")
    if len(tiles) != len(TILES) or _ALL_TILES.difference(tiles):
        raise MalformedTile(_("A deal holds each of the 28 tiles once."))
    each = state.rules.tiles_each
    seat_tiles = tuple(
        tuple(sorted(tiles[seat * each : (seat + 1) * each])) for seat in range(state.seats)
    )
    leader, forced_lead = state.last_hand_winner, None
    if leader is None or state.rules.later_lead == "opener":
        leader, forced_lead = _opener(state.rules, seat_tiles)
    state = state._replace(
        hand_number=state.hand_number + 1,
        seat_tiles=seat_tiles,
        boneyard=tuple(tiles[state.seats * each :]),
        line=(),
        history=(),
        turn=leader,
        forced_lead=forced_lead,
    )
    return state, (HandStarted(leader, seat_tiles, len(state.boneyard)),)


def apply(state: State, move: Move, seat: int | None = None) -> Outcome:
    """Make `move` for the seat on turn, which must be `seat` if given. Raises IllegalMove."""
    mover = state.turn
    if mover is None:
        raise IllegalMove("match_not_active", _("No hand is being played."))
    if seat is not None and seat != mover:
        raise IllegalMove(
            "not_your_turn",
            _("It is the turn of seat {mover}. Wait for yours.").format(mover=mover),
        )
    move = checked(state, mover, move)
    earlier = len(state.history)
    if move.tile is not None:
        state = _play(state, mover, move.tile, move.end)
    elif move.type == "draw":
        state = _draw(state, mover)
    else:
        state = _pass(state, mover)
    events = state.history[earlier:]

    if not state.seat_tiles[mover]:
        state, ending = end_hand(state, "out", mover)
    elif state.scores[mover] >= state.rules.target:
        state, ending = end_hand(state, "target", None)
    elif is_blocked(state):
        state, ending = end_hand(state, "blocked", block_winner(state.rules, state.seat_tiles))
    else:
        return state, events
    return state, (*events, *ending)


def forfeit(state: State, seat: int, reason: ForfeitReason = "resigned") -> Outcome:
    """Place `seat` last. If the match goes on, the seat still takes its turns, by a stand-in."""
    if state.is_over:
        raise IllegalMove("match_not_active", _("The match is over."))
    if not 0 <= seat < state.seats:
        raise IllegalMove("not_seated", _("There is no seat {seat}.").format(seat=seat))
    if seat in state.forfeits:
        raise IllegalMove(
            "match_not_active", _("Seat {seat} has already forfeited.").format(seat=seat)
        )
    state = state._replace(forfeits=(*state.forfeits, seat))
    playing = set(range(state.seats)).difference(state.forfeits)
    if len(playing) > 1 and playing.difference(state.cpus):
        return state, (Forfeited(seat, reason),)
    state, ended = end_match(state, "forfeit")
    return state, (Forfeited(seat, reason), ended)


def _opener(rules: Rules, seat_tiles: SeatTiles) -> tuple[int, Tile]:
    held = [(seat, tile) for seat, tiles in enumerate(seat_tiles) for tile in tiles]
    doubles = [(seat, tile) for seat, tile in held if tile.is_double]
    pick = min if rules.opener == "lowest" else max
    return pick(doubles or held, key=lambda holding: (holding[1].pips, holding[1].high))


def _play(state: State, seat: int, tile: Tile, side: Side | None) -> State:
    line = lay(state.line, tile, side)
    header = header_of(line)
    scores = state.scores
    points = header_points(state.rules, header, scores[seat])
    if points:
        scores = (*scores[:seat], scores[seat] + points, *scores[seat + 1 :])
    kept = tuple([held for held in state.seat_tiles[seat] if held != tile])
    return state._replace(
        line=line,
        scores=scores,
        seat_tiles=_with_tiles(state, seat, kept),
        forced_lead=None,
        turn=(seat + 1) % state.seats,
        history=(*state.history, Played(seat, tile, side, header, points, scores)),
    )


def _draw(state: State, seat: int) -> State:
    while True:
        tile = state.boneyard[0]
        state = state._replace(
            boneyard=state.boneyard[1:],
            seat_tiles=_with_tiles(state, seat, tuple(sorted((*state.seat_tiles[seat], tile)))),
            history=(*state.history, Drew(seat, tile)),
        )
        if fitting_sides(state.line, tile):
            return state
        if state.rules.draw == "one" or not state.can_draw:
            return _pass(state, seat)


def _pass(state: State, seat: int) -> State:
    return state._replace(turn=(seat + 1) % state.seats, history=(*state.history, Passed(seat)))


def _with_tiles(state: State, seat: int, tiles: tuple[Tile, ...]) -> SeatTiles:
    return (*state.seat_tiles[:seat], tiles, *state.seat_tiles[seat + 1 :])
