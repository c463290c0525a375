"""What every route shares. Knows nothing of players or matches."""
