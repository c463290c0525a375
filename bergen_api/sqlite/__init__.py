"""Django's SQLite backend, which here makes the data folder when it first connects."""
