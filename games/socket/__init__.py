"""One WebSocket for all that a player has going: a second transport, with no rule of its own."""
