"""Every write to an account."""
