"""Work on many rows, in batches, since a task's statement has only seconds."""

from typing import Any

from django.db.models import QuerySet

_BATCH = 500


def delete_in_batches(rows: QuerySet[Any]) -> None:
    while batch := list(rows.values_list("pk", flat=True)[:_BATCH]):
        rows.model.objects.filter(pk__in=batch).delete()
