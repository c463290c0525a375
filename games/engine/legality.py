"""Which moves the seat on turn has, and why any other is refused."""

from games.engine.line import Line, Side, ends_of
from games.engine.moves import DRAW, PASS, IllegalMove, Move
from games.engine.state import State
from games.engine.tiles import Tile
from games.engine.words import gettext as _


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
        raise IllegalMove("must_play", _why_to_play(state, first.tile))
    if move.type == first.type:
        return first
    if first == DRAW:
        raise IllegalMove("must_draw", _("You cannot pass while there is a tile to draw: draw."))
    raise IllegalMove("boneyard_empty", _("No tile is left to draw: pass."))


def _why_to_play(state: State, tile: Tile) -> str:
    if not state.line:
        return _("You cannot draw or pass: it is your lead.")
    sentences: dict[tuple[Side, ...], str] = {
        ("left",): _("You must play while a tile fits: {tile} fits on the left."),
        ("right",): _("You must play while a tile fits: {tile} fits on the right."),
        ("left", "right"): _("You must play while a tile fits: {tile} fits on either end."),
    }
    return sentences[fitting_sides(state.line, tile)].format(tile=tile)


def _checked_play(state: State, seat: int, move: Move) -> Move:
    tile = move.tile
    if tile is None or tile not in state.seat_tiles[seat]:
        raise IllegalMove("tile_not_held", _("You do not hold that tile. Play one of your own."))
    if not state.line:
        if state.forced_lead and tile != state.forced_lead:
            raise IllegalMove(
                "must_lead",
                _("This hand must open with your {forced_lead}.").format(
                    forced_lead=state.forced_lead
                ),
            )
        return Move("play", tile)
    sides = fitting_sides(state.line, tile)
    if move.end in sides:
        return move
    left, right = ends_of(state.line)
    if move.end or not sides:
        sentences = {
            "left": _(
                "{tile} does not fit the left end: the left shows {left} and the right {right}."
            ),
            "right": _(
                "{tile} does not fit the right end: the left shows {left} and the right {right}."
            ),
            None: _("{tile} does not fit either end: the left shows {left} and the right {right}."),
        }
        why = sentences[move.end].format(tile=tile, left=left.pips, right=right.pips)
        raise IllegalMove("tile_does_not_fit", why)
    if len(sides) == 2 and left != right:
        raise IllegalMove(
            "end_required", _('{tile} fits both ends: name "left" or "right".').format(tile=tile)
        )
    return Move("play", tile, sides[-1])
