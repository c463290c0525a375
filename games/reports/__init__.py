"""The part of reporting a player that must know of matches: filing one, and the evidence."""
