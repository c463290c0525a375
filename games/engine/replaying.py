"""Playing a match again from its deals and its list of moves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.engine.events import Event
from games.engine.moves import Action, Forfeit, IllegalMove
from games.engine.play import apply, deal, forfeit
from games.engine.state import State
from games.engine.tiles import Tile
from games.engine.words import gettext as _


class Step(NamedTuple):
    """One change to a match. `action` is None for a deal."""

    before: State
    action: Action | None
    after: State
    events: tuple[Event, ...]


def replay(
    state: State, deals: Iterable[Sequence[Tile]], actions: Iterable[Action]
) -> Iterator[Step]:
    """Every step from `state` on, dealing whenever a hand ends.

    Raises IllegalMove at the first action that the rules refuse, or that has no hand to be in.
    """
    unused_deals, unused_actions = iter(deals), iter(actions)
    while True:
        action = None
        if state.needs_deal and (tiles := next(unused_deals, None)) is not None:
            after, events = deal(state, tiles)
        elif (action := next(unused_actions, None)) is None:
            return
        elif state.is_over:
            raise IllegalMove("match_not_active", _("The match is already over."))
        elif state.needs_deal:
            raise IllegalMove(
                "match_not_active",
                _("Hand {number} has no deal.").format(number=state.hand_number + 1),
            )
        elif isinstance(action.move, Forfeit):
            after, events = forfeit(state, action.seat, action.move.reason)
        else:
            after, events = apply(state, action.move, action.seat)
        yield Step(state, action, after, events)
        state = after
