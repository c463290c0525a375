"""Columns and transactions."""
