"""How often positions and puzzles may be asked for."""

from django.http import HttpRequest

from bergen_core.api import rates
from games.study.services.review_queue import SHORT_MATCH_EVENTS

POSITIONS = rates.Rate("positions and puzzles from one address", 600, 60)


def spend_on_position(request: HttpRequest) -> None:
    rates.spend([(POSITIONS, rates.address_of(request))])


def spend_on_log(request: HttpRequest, events: int) -> None:
    """A long match takes longer to play through again, and so counts as further positions."""
    if further := events // SHORT_MATCH_EVENTS:
        rates.spend([(POSITIONS, rates.address_of(request))], further)
