"""What every feature stands on. It knows no match and no player."""
