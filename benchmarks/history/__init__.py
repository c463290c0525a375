"""History routes on PostgreSQL with 10,000 and with 100,000 finished matches."""
