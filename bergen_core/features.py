from importlib import import_module
from pkgutil import iter_modules

from django.apps import AppConfig
from django.utils.module_loading import module_has_submodule


def connect_receivers(app: AppConfig) -> None:
    """Import each feature's `api` and `receivers`, so that no list can leave a feature out."""
    for found in iter_modules([app.path], f"{app.name}."):
        if not found.ispkg:
            continue
        feature = import_module(found.name)
        for name in ("api", "receivers"):
            if module_has_submodule(feature, name):
                import_module(f"{found.name}.{name}")
