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
    # Not `atomic`, inside which nothing would count as committed and so no task be queued.
    before = transaction.savepoint()
    yield
    transaction.savepoint_rollback(before)
