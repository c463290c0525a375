"""The routes for accounts, tokens and blocks."""
