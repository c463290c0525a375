"""How long a clock may be, how many matches a player may have, and how much they may copy."""

from django.utils.translation import gettext_noop

from bergen_core.api.rates import Rate, spend

SHORTEST_TURN_SECONDS = 5
LONGEST_TURN_SECONDS = 14 * 24 * 3600
SHORTEST_WAIT_SECONDS = 120
# An invitation may wait this long, but only while its host is there to play.
INVITATION_SECONDS = 900
MOST_PRACTICE_DEALS = 50

MOST_UNFINISHED_MATCHES = 200
MOST_INVITATIONS = 3
MOST_IMPORTS = 2000
MOST_IMPORTED_EVENTS = 300_000

# Playing on shares this with imports. Each writes a whole log in one transaction, which on SQLite
# holds up every other.
IMPORTED_MOVES = Rate(gettext_noop("Too many imported moves from one address"), 30_000, 60)
# What the two may store. It goes by address, since accounts are cheap to make.
COPIED_EVENTS = Rate(
    gettext_noop("Too many events imported or played on from at one address"), 300_000, 24 * 3600
)
# A match and its seats take about as much room as this many events.
_SMALLEST_COPY = 25


def spend_on_copy(address: str, events: int) -> None:
    spend([(COPIED_EVENTS, address)], max(events, _SMALLEST_COPY))
