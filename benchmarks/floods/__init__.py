"""Honest tables, beside each thing that one caller or one stuck lock can do to the service."""
