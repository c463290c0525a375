"""Long polls and streams, and the notices that wake them."""
