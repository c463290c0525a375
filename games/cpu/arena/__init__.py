"""Levels and bots playing each other offline, to measure their strength."""

from games.cpu.arena.contest import Contest, Earned, Result, run, run_reviewed
from games.cpu.arena.entrants import ArenaError
from games.cpu.arena.matches import PlayedMatch, play_match

__all__ = [
    "ArenaError",
    "Contest",
    "Earned",
    "PlayedMatch",
    "Result",
    "play_match",
    "run",
    "run_reviewed",
]
