"""Every read of a match."""
