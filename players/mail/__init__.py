"""E-mail addresses, and getting back into an account whose password is lost."""
