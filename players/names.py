"""What a username may be, and when two are the same."""

import secrets
import unicodedata

from django.core.exceptions import ValidationError

SHORTEST, LONGEST = 3, 30
_RESERVED = ("guest-", "cpu-")
_LOOKALIKE_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC"}
# Letters and marks by their category, which show as nothing.
_INVISIBLE = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")


def fold(name: str) -> str:
    """The form in which names are compared: no letter case or @, and one Unicode spelling."""
    plain = unicodedata.normalize("NFKC", name.strip()).removeprefix("@")
    return unicodedata.normalize("NFKC", plain.casefold())


def checked(name: str) -> str:
    """`name` as it is stored and shown, or ValidationError."""
    # Shown as typed, since NFKC respells ordinary Thai and Lao. The rules hold for both spellings.
    name = unicodedata.normalize("NFC", name.strip())
    if not SHORTEST <= len(name) <= LONGEST:
        raise ValidationError(f"A username has {SHORTEST} to {LONGEST} characters.")
    plain = unicodedata.normalize("NFKC", name)
    if not _is_letter_or_digit(plain[0]):
        raise ValidationError("A username starts with a letter or a digit.")
    if not all(_is_allowed(character) for character in name + plain):
        raise ValidationError("A username holds only letters, digits, _, - and full stops.")
    scripts = {unicodedata.name(character, "").partition(" ")[0] for character in plain}
    if len(scripts & _LOOKALIKE_SCRIPTS) > 1:
        raise ValidationError("A username cannot mix Latin, Greek and Cyrillic letters.")
    if fold(name).startswith(_RESERVED):
        raise ValidationError("Names that start with guest- or cpu- are reserved.")
    return name


def for_guest() -> str:
    return f"guest-{secrets.token_hex(5)}"


def _is_letter_or_digit(character: str) -> bool:
    return character.isalpha() or character.isdecimal()


def _is_allowed(character: str) -> bool:
    if any(word in unicodedata.name(character, "") for word in _INVISIBLE):
        return False
    # Many scripts, such as Devanagari and Thai, write their vowels as combining marks.
    is_mark = unicodedata.category(character) in ("Mn", "Mc")
    return _is_letter_or_digit(character) or is_mark or character in "_-."
