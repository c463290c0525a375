"""The computer player and coach. Every choice is made from one seat's view, never the state."""

import os

# The matrices are tiny, so BLAS threads would only take cores from the web process.
# NumPy reads this when it is first imported, which is just below.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from games.cpu.advice import Advice
from games.cpu.beliefs import likely_tiles
from games.cpu.expert import hint
from games.cpu.levels import LEVELS, RATINGS, Level, choose
from games.cpu.puzzles import Verdict, find_puzzle, judge_answer
from games.cpu.reviewing import Choice, Judgement, Review, SeatReview, earned, review

__all__ = [
    "LEVELS",
    "RATINGS",
    "Advice",
    "Choice",
    "Judgement",
    "Level",
    "Review",
    "SeatReview",
    "Verdict",
    "choose",
    "earned",
    "find_puzzle",
    "hint",
    "judge_answer",
    "likely_tiles",
    "review",
]
