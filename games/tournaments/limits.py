"""How large a tournament may be, and how many a player may have."""

from datetime import timedelta

from django.utils.translation import gettext_noop

from bergen_core.api.rates import Rate

MOST_ENTRANTS = {"swiss": 256, "round_robin": 32}
MOST_ROUNDS = 30
LONGEST_BREAK_SECONDS = 14 * 24 * 3600
LONGEST_NOTICE = timedelta(days=365)
# One that has no `starts_at` is cancelled if its organiser has not started it by then.
LONGEST_WAIT = timedelta(days=60)
# A weekly one ends when so many running are called off for too few entrants.
MOST_WEEKS_MISSED = 3

# Unfinished tournaments, for each player.
MOST_ORGANISED = 20
MOST_ENTERED = 50

NEW_TOURNAMENTS = Rate(gettext_noop("Too many new tournaments by one player"), 30, 3600)
# Each is news to every entrant.
CHANGES = Rate(gettext_noop("Too many changes to tournaments by one player"), 60, 3600)
# Each of these wakes everyone who is watching the tournament.
ENTRIES = Rate(gettext_noop("Too many entries and withdrawals by one player"), 60, 60)
ORGANISING = Rate(
    gettext_noop("Too many starts, cancellations and removals by one player"), 300, 60
)
