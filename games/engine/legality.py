"""Which moves the seat on turn has, and why any other is refused."""

from games.engine.line import Line, Side, ends_of
from games.engine.moves import DRAW, PASS, IllegalMove, Move
from games.engine.state import State
from games.engine.tiles import Tile


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves of the seat on turn: a tile once for each end it fits, else a draw or a pass."""
    if state.turn is None:
        return ()
    tiles = state.seat_tiles[state.turn]
    if not state.line:
        leads = (state.forced_lead,) if state.forced_lead else tiles
        return tuple([Move("play", tile) for tile in leads])
    plays = [Move("play", tile, side) for tile in tiles for side in fitting_sides(state.line, tile)]
    return tuple(plays) or ((DRAW,) if state.can_draw else (PASS,))


def fitting_sides(line: Line, tile: Tile) -> tuple[Side, ...]:
    """The ends of a line, which must have a tile, on which `tile` can be laid."""
    if line[0][0] in tile:
        return ("left", "right") if line[-1][1] in tile else ("left",)
    return ("right",) if line[-1][1] in tile else ()


def checked(state: State, seat: int, move: Move) -> Move:
    """`move` with its end settled, or IllegalMove with the first reason against it."""
    if move.type == "play":
        return _checked_play(state, seat, move)
    first = legal_moves(state)[0]
    if first.tile is not None:
        if not state.line:
            raise IllegalMove("must_play", f"You cannot {move.type}: it is your lead.")
        sides = " or the ".join(fitting_sides(state.line, first.tile))
        raise IllegalMove(
            "must_play",
            f"You cannot {move.type} while a tile fits: {first.tile} fits on the {sides}.",
        )
    if move.type == first.type:
        return first
    if first == DRAW:
        raise IllegalMove("must_draw", "You cannot pass while there is a tile to draw: draw.")
    raise IllegalMove("boneyard_empty", "No tile is left to draw: pass.")


def _checked_play(state: State, seat: int, move: Move) -> Move:
    tile = move.tile
    if tile is None or tile not in state.seat_tiles[seat]:
        raise IllegalMove("tile_not_held", "You do not hold that tile. Play one of your own.")
    if not state.line:
        if state.forced_lead and tile != state.forced_lead:
            raise IllegalMove("must_lead", f"This hand must open with your {state.forced_lead}.")
        return Move("play", tile)
    sides = fitting_sides(state.line, tile)
    if move.end in sides:
        return move
    left, right = ends_of(state.line)
    if move.end or not sides:
        where = f"the {move.end} end" if move.end else "either end"
        raise IllegalMove(
            "tile_does_not_fit",
            f"{tile} does not fit {where}: the left shows {left.pips} and the right {right.pips}.",
        )
    if len(sides) == 2 and left != right:
        raise IllegalMove("end_required", f'{tile} fits both ends: name "left" or "right".')
    return Move("play", tile, sides[-1])
