"""Deals, moves and forfeits in a change to a match, whoever makes them."""

from collections.abc import Iterable, Sequence

from games import engine
from games.engine.storage import dump_event, load_tiles
from games.models import Hand, Seat
from games.models.log import LogActor, LogKind
from games.play.services.changes import Change
from games.play.services.finish import finish
from games.records import shuffle

FIRST_MOVE_BONUS_SECONDS = 30


def start(change: Change) -> None:
    change.set_status("active")
    change.save_seats()
    _carry_on(change)


def act(change: Change, action: engine.Action, actor: LogActor) -> None:
    """Apply a move or a forfeit, and all that follows by itself. Raises IllegalMove."""
    is_off_turn = action.seat != change.match.turn
    log_action(change, action, actor)
    # Somebody else's forfeit leaves the running clock alone.
    if change.table.state.is_over or not is_off_turn:
        _carry_on(change)


def log_action(change: Change, action: engine.Action, actor: LogActor) -> None:
    table, (number, move) = change.table, action
    if isinstance(move, engine.Forfeit):
        table.state, events = engine.forfeit(table.state, number, move.reason)
        table.seats[number].forfeit = move.reason
        change.save_seat(table.seats[number])
    else:
        table.state, events = engine.apply(table.state, move, number)
    kind: LogKind = "forfeit" if isinstance(move, engine.Forfeit) else "move"
    change.log(kind, actor, [dump_event(event) for event in events], number)
    for event in events:
        if isinstance(event, engine.HandEnded):
            change.end_hand(event)


def log_deal(change: Change, tiles: Sequence[engine.Tile]) -> None:
    table = change.table
    table.state, events = engine.deal(table.state, tiles)
    hand = Hand(match=table.match, number=table.state.hand_number)
    hand.deal = engine.tile_names(tuple(tiles))
    change.writes.dealt.append(hand)
    change.log("deal", "house", [dump_event(event) for event in events])


def log_copy(
    change: Change, deals: Iterable[Sequence[engine.Tile]], played: Iterable[engine.Action]
) -> None:
    """Log what was played elsewhere, as the house's own doing."""
    undealt = iter(deals)
    for action in played:
        if change.table.state.needs_deal:
            log_deal(change, next(undealt))
        log_action(change, action, "house")


def _carry_on(change: Change) -> None:
    """Deal and draw automatically until somebody has to move, or the match is over."""
    table = change.table
    while not (state := table.state).is_over:
        if state.turn is None:
            log_deal(change, _next_deal(change))
            continue
        seat = table.seats[state.turn]
        if seat.auto_draw and not seat.forfeit:
            move = engine.legal_moves(state)[0]
            if move.type != "play":
                log_action(change, engine.Action(seat.number, move), "auto")
                continue
        change.match.turn = seat.number
        if seat.is_played_by_cpu:
            change.wait_for_worker()
        else:
            change.wait_for(seconds=_allowance(change, seat))
        return
    finish(change)


def _next_deal(change: Change) -> tuple[engine.Tile, ...]:
    match, dealt = change.match, change.table.state.hand_number
    if match.is_practice and dealt < len(match.practice_deals):
        return load_tiles(match.practice_deals[dealt])
    assert match.seed, "only an imported match has none"
    return shuffle(match.seed, change.table.entropy, dealt + 1)


def _allowance(change: Change, seat: Seat) -> int | None:
    """A seat has longer the first time in a hand that it must move by itself."""
    seconds = change.match.turn_seconds
    has_moved = any(
        event.seat == seat.number and (isinstance(event, engine.Played) or not seat.auto_draw)
        for event in change.table.state.history
    )
    return seconds if seconds is None or has_moved else seconds + FIRST_MOVE_BONUS_SECONDS
