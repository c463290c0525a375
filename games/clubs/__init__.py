"""Clubs: who is in one, and what its matches add up to."""
