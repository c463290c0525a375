from django.urls.converters import UUIDConverter


class IdConverter(UUIDConverter):
    """An id in a path. Some platforms write UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
