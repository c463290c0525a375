from games.models.club import Club, Membership
from games.models.days import Day
from games.models.log import Hand, Move
from games.models.match import Match
from games.models.remark import Remark
from games.models.requests import NextSeed, Receipt
from games.models.rivalry import Rivalry
from games.models.seat import Seat
from games.models.study import Puzzle, PuzzleTally, Review
from games.models.totals import Totals
from games.models.tournament import Entrant, Pairing, Tournament
from games.models.upkeep import DatabaseSize, Place, Pulse, Reprieve

__all__ = [
    "Club",
    "DatabaseSize",
    "Day",
    "Entrant",
    "Hand",
    "Match",
    "Membership",
    "Move",
    "NextSeed",
    "Pairing",
    "Place",
    "Pulse",
    "Puzzle",
    "PuzzleTally",
    "Receipt",
    "Remark",
    "Reprieve",
    "Review",
    "Rivalry",
    "Seat",
    "Totals",
    "Tournament",
]
