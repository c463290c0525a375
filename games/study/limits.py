"""How often positions and puzzles may be asked for."""

from django.http import HttpRequest

from bergen_core.api import rates
from games.study.services.review_queue import SHORT_MATCH_EVENTS

POSITIONS = rates.Rate("positions and puzzles from one address", 600, 60)


def spend_on_position(request: HttpRequest, events: int = 0) -> None:
    """A long match takes longer to play through again, and so counts as several."""
    rates.spend([(POSITIONS, rates.address_of(request))], 1 + events // SHORT_MATCH_EVENTS)
