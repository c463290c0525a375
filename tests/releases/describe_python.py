"""Prints the installed service's public names, commands and tasks. Run by the service's Python.

`offers` are lines that must stay true. `demands` are what each callable must be given.
"""

import inspect
import json
from importlib import import_module

import django
from celery import current_app
from django.core.management import get_commands, load_command_class
from django.db.models import Model

PUBLIC_MODULES = ("games.engine", "games.cpu", "games.records", "games.models", "players.models")
OWN_PACKAGES = ("bergen_api", "bergen_core", "games", "players")

offers, demands = set(), {}


def is_own(value):
    return str(getattr(value, "__module__", "")).startswith(OWN_PACKAGES)


def describe_module(name):
    module = import_module(name)
    defined = [
        key
        for key, value in vars(module).items()
        if (value.__module__.startswith(name) if callable(value) else key.isupper())
    ]
    for key in getattr(module, "__all__", defined):
        if not key.startswith("_"):
            describe(f"{name}.{key}", getattr(module, key))


def describe(name, value):
    offers.add(name)
    if inspect.isclass(value):
        describe_class(name, value)
    elif inspect.isfunction(value) or inspect.ismethod(value):
        describe_arguments(name, value)


def describe_class(name, cls):
    offers.update(f"{name} is a {base.__name__}" for base in cls.__mro__ if not is_own(base))
    if issubclass(cls, Model):
        offers.add(f"{name} is {cls._meta.label}, in the table {cls._meta.db_table}")
        offers.update(f"{name}.{field.name}" for field in cls._meta.get_fields())
    elif issubclass(cls, tuple):
        offers.add(f"{name} unpacks to {', '.join(cls._fields)}")
        describe_arguments(name, cls)
    elif inspect.isfunction(cls.__init__):
        describe_arguments(name, cls)
    for base in filter(is_own, cls.__mro__):
        for key, member in vars(base).items():
            # Django adds members of its own to a model, which follow from its fields.
            is_written = is_own(getattr(member, "__func__", member)) or isinstance(member, property)
            if not key.startswith("_") and (is_written or not issubclass(cls, Model)):
                offers.add(f"{name}.{key}")
                if inspect.isroutine(member) and callable(getattr(cls, key)):
                    describe_arguments(f"{name}.{key}", getattr(cls, key))


def describe_arguments(name, function):
    demands[name] = []
    for position, argument in enumerate(inspect.signature(function).parameters.values()):
        offers.add(f"{name} takes {argument.name}")
        if argument.kind is argument.POSITIONAL_OR_KEYWORD:
            offers.add(f"{name} takes {argument.name} in position {position}")
        is_variadic = argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD)
        if argument.default is argument.empty and not is_variadic:
            demands[name].append(argument.name)


def describe_commands():
    for name, package in get_commands().items():
        offers.add(f"bergen {name}")
        if package.startswith(OWN_PACKAGES):
            actions = load_command_class(package, name).create_parser("bergen", name)._actions
            for action in actions:
                offers.update(f"bergen {name} {flag}" for flag in action.option_strings)
                offers.update(f"bergen {name} {action.dest}={c}" for c in action.choices or ())
            demands[f"bergen {name}"] = [action.dest for action in actions if action.required]


def describe_tasks():
    # What `celery -A bergen_api` imports.
    import_module("bergen_api.celery")
    current_app.loader.import_default_modules()
    offers.update(f"queue {name}" for name in current_app.amqp.queues)
    for name, task in current_app.tasks.items():
        if not name.startswith("celery."):
            queue = current_app.amqp.router.route({}, name)["queue"]
            offers.add(f"task {name} goes to {queue.name}")
            describe_arguments(f"task {name}", task.run)


if __name__ == "__main__":
    django.setup()
    for public in PUBLIC_MODULES:
        describe_module(public)
    describe_commands()
    describe_tasks()
    print(json.dumps({"offers": sorted(offers), "demands": demands}))
