from games.models.log import Hand, Move
from games.models.match import Match
from games.models.next_seed import NextSeed
from games.models.place import Place
from games.models.pulse import Pulse
from games.models.puzzle import Puzzle
from games.models.receipt import Receipt
from games.models.reprieve import Reprieve
from games.models.review import Review
from games.models.seat import Seat
from games.models.totals import Totals
from games.models.tournament import Entrant, Pairing, Tournament

__all__ = [
    "Entrant",
    "Hand",
    "Match",
    "Move",
    "NextSeed",
    "Pairing",
    "Place",
    "Pulse",
    "Puzzle",
    "Receipt",
    "Reprieve",
    "Review",
    "Seat",
    "Totals",
    "Tournament",
]
