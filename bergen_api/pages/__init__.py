"""Serving the web table: its page, and its files under an address that names their version."""
