"""Saved moves a second beside boardgame.io and pgbench, and the CPU's reply time."""
