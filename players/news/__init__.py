"""What happened while a player was elsewhere."""
