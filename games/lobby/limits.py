"""A limit that playing on shares with imports, since each copies a whole log."""

from bergen_core.api.rates import Rate

# All the moves are written in one transaction, which on SQLite holds up every other.
IMPORTED_MOVES = Rate("imported moves from one address", 30_000, 60)
