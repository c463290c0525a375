"""Django's PostgreSQL backend, with deadlines that hold through a connection pooler."""
