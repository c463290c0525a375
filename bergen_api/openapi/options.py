"""drf-spectacular's settings. Imported by `settings.py`, so it imports nothing of Django."""

SCHEMA_CLASS = "bergen_api.openapi.inspector.Inspector"
SPECTACULAR = {
    "TITLE": "Bergen",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": ["bergen_api.openapi.document.complete"],
    # A form's docstring is written for whoever maintains it.
    "DISABLE_DOCSTRING_DESCRIPTIONS": True,
}
