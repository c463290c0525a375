from games.models.chores import NextSeed, Pulse, Receipt, Review
from games.models.log import Hand, Move
from games.models.match import Match
from games.models.seat import Seat
from games.models.totals import Totals

__all__ = ["Hand", "Match", "Move", "NextSeed", "Pulse", "Receipt", "Review", "Seat", "Totals"]
