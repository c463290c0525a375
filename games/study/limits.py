"""How often positions, puzzles and reviews may be asked for."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from games.models import Match
from games.study.services.review_queue import SHORT_MATCH_EVENTS, cost_of, cost_owed_to

POSITIONS = rates.Rate(gettext_noop("Too many positions and puzzles from one address"), 600, 60)
REVIEWED_EVENTS = rates.Rate(gettext_noop("Too many events to review for one address"), 30_000, 300)
MOST_AWAITED_EVENTS = 10_000


def spend_on_position(request: HttpRequest) -> None:
    rates.spend([(POSITIONS, rates.address_of(request))])


def spend_on_log(request: HttpRequest, events: int) -> None:
    """A long match takes longer to play through again, and so counts as further positions."""
    if further := events // SHORT_MATCH_EVENTS:
        rates.spend([(POSITIONS, rates.address_of(request))], further)


def spend_on_review(match: Match, asker: str, address: str) -> None:
    """Whoever is waiting for no review may have one of any length."""
    awaited = cost_owed_to(asker)
    if settings.RATE_LIMITS and awaited and awaited + cost_of(match) > MOST_AWAITED_EVENTS:
        detail = _(
            "You may be waiting for reviews of {most} events at a time. Ask for this one when "
            "some of the others are done."
        ).format(most=MOST_AWAITED_EVENTS)
        raise Problem("rate_limited", detail, retry_after=5)
    rates.spend([(REVIEWED_EVENTS, address)], cost_of(match))
