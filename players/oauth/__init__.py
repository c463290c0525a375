"""Other people's apps, and signing in to them without giving them the password."""
