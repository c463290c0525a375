"""The language of what the engine, the coach and records say: English, unless an app has more."""

from collections.abc import Callable

# An app puts its own lookup here. It is given an English sentence, with its `{placeholders}`.
translate: Callable[[str], str] = str


def gettext(sentence: str) -> str:
    return translate(sentence)
