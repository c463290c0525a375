"""Keeping two players apart."""
