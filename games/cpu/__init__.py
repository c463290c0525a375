"""The computer player and coach. Every choice is made from one seat's view, never the state."""

import os

# The matrices are tiny, so BLAS threads would only take cores from the web process.
# NumPy reads this when it is first imported, which is just below.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from games.cpu.expert import hint
from games.cpu.levels import LEVELS, RATINGS, Level, choose
from games.cpu.reviewing import Choice, Judgement, Review, SeatReview, review

__all__ = [
    "LEVELS",
    "RATINGS",
    "Choice",
    "Judgement",
    "Level",
    "Review",
    "SeatReview",
    "choose",
    "hint",
    "review",
]
