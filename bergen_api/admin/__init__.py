"""The operators' admin. Its pages only read, and its few operations call the services."""
