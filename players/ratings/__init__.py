"""A player's standing in each pool."""
