"""How long a clock may be, how many matches a player may have, and how much they may copy."""

from bergen_core.api.rates import Rate

SHORTEST_TURN_SECONDS = 5
LONGEST_TURN_SECONDS = 14 * 24 * 3600
SHORTEST_WAIT_SECONDS = 120
MOST_PRACTICE_DEALS = 50

MOST_UNFINISHED_MATCHES = 200
MOST_INVITATIONS = 3

# Playing on shares this with imports. Each writes a whole log in one transaction, which on SQLite
# holds up every other.
IMPORTED_MOVES = Rate("imported moves from one address", 30_000, 60)
