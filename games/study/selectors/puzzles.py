from uuid import UUID

from bergen_core.api.problems import Problem
from games.models import Puzzle
from players.models import Player


def puzzle_of(player: Player, puzzle_id: UUID) -> Puzzle:
    if puzzle := Puzzle.objects.filter(player=player, pk=puzzle_id).exclude(status="new").first():
        return puzzle
    raise Problem("not_found", "You have no puzzle with that id. Get one from puzzles/next/.")


def events_behind(puzzle: Puzzle) -> int:
    """The length of the log that must be read to set the puzzle up."""
    return puzzle.match.version if puzzle.match else 0
