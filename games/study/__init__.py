"""Learning from play: hints, reviews, positions and puzzles."""
