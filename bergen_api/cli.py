"""The `bergen` command: Django's command line, with this product's commands first."""

import os
import sys
from importlib.metadata import version

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

OWN_COMMANDS = (
    "serve",
    "arena",
    "verify",
    "check-history",
    "rebuild",
    "backup",
    "after-restore",
    "train",
)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bergen_api.settings")
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(_overview())
    elif arguments == ["--version"]:
        print(version("bergen"))
    else:
        execute_from_command_line(["bergen", *arguments])


def _overview() -> str:
    django.setup()
    lines = ["usage: bergen COMMAND [options]", "", "Bergen, the dominoes game, over HTTP.", ""]
    for name in OWN_COMMANDS:
        summary = load_command_class(get_commands()[name], name).help.partition(". ")[0]
        lines.append(f"  {name:15}{summary.rstrip('.')}")
    lines += [
        "",
        "`bergen COMMAND --help` shows a command's options.",
        "`bergen help` lists Django's commands too, such as migrate and createsuperuser.",
    ]
    return "\n".join(lines)
