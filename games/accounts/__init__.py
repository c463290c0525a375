"""The parts of an account that must know of its matches."""
