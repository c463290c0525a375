"""The computer player and coach. Every choice is made from one seat's view, never the state."""

from games.cpu.levels import LEVELS, RATINGS, choose

__all__ = ["LEVELS", "RATINGS", "choose"]
