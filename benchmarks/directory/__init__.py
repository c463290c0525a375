"""How long a search and a rank take among many players."""
