"""drf-spectacular's settings. Imported by `settings.py`, so it imports nothing of Django."""

SCHEMA_CLASS = "drf_spectacular.openapi.AutoSchema"
SPECTACULAR = {"TITLE": "Bergen"}
