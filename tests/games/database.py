"""All that is stored, for showing that something changed nothing."""

from contextlib import contextmanager

from django.apps import apps
from django.db import transaction


def stored():
    return {
        model.__name__: sorted(model.objects.values_list(), key=repr)
        for app in ("games", "players")
        for model in apps.get_app_config(app).get_models()
    }


@contextmanager
def nothing_changing():
    before = stored()
    yield
    assert stored() == before


@contextmanager
def undone_afterwards():
    """Nothing is committed, so no task is queued and nobody is told."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
