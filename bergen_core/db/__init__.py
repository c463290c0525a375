"""Columns, locks, deadlines, and the two database backends."""
