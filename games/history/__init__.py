"""Finished matches: replays, export and import, stats and leaderboards."""
