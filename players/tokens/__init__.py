"""Logging in and out, and knowing who calls."""
