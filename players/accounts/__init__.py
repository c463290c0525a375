"""Signing up, and changing or closing an account."""
