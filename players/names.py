"""What a username may be, and when two are the same."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

SHORTEST, SHORTEST_CJK, LONGEST = 3, 2, 30
# A name of 30 letters is longer than that when its accents are typed apart.
LONGEST_TYPED = 200
_RESERVED = ("guest-", "cpu-")
_LOOKALIKE_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC"}
# As the names of their characters begin.
_CJK_SCRIPTS = {"CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL"}
_CURSIVE_SCRIPTS = {"ARABIC", "SYRIAC", "MONGOLIAN", "NKO", "ADLAM", "MANDAIC"}
_JOINERS = ("\N{ZERO WIDTH NON-JOINER}", "\N{ZERO WIDTH JOINER}")
_DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
# The combining class of the sign that joins consonants in Indic scripts.
_VIRAMA = 9
# Letters and marks by their category, which show as nothing.
_INVISIBLE = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")


def fold(name: str) -> str:
    """One spelling of a name: no letter case, joiners or leading @, and one Unicode form."""
    plain = unicodedata.normalize("NFKC", _without_joiners(name).strip()).removeprefix("@")
    return unicodedata.normalize("NFKC", plain.casefold())


def key_of(name: str) -> bytes:
    """The form in which names are compared: folded, and without marks that come and go with case.

    It is bytes, since every database sorts those alike.
    """
    kept, letter = [], ""
    for character in unicodedata.normalize("NFD", fold(name)).replace(_DOTLESS_I, "i"):
        if not unicodedata.combining(character):
            letter = character
        elif _comes_with_case(character, letter):
            continue
        kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept)).encode(errors="replace")


def checked(name: str) -> str:
    """`name` as it is stored and shown, or ValidationError."""
    # Shown as typed, since NFKC respells ordinary Thai and Lao. The rules hold for both spellings.
    name = unicodedata.normalize("NFC", name.strip())
    written = _without_joiners(name)
    is_cjk = all(_script_of(character) in _CJK_SCRIPTS for character in written)
    if len(written) < (SHORTEST_CJK if is_cjk else SHORTEST) or len(name) > LONGEST:
        raise ValidationError(
            _(
                "A username has {least} to {most} characters. {least_cjk} are enough in Chinese, "
                "Japanese and Korean."
            ).format(least=SHORTEST, most=LONGEST, least_cjk=SHORTEST_CJK),
            "username_length",
        )
    plain = unicodedata.normalize("NFKC", written)
    if not _is_letter_or_digit(plain[0]):
        raise ValidationError(_("A username starts with a letter or a digit."), "username_start")
    if not all(_is_allowed(character) for character in written + plain):
        raise ValidationError(
            _("A username holds only letters, digits, _, - and full stops."), "username_characters"
        )
    if not all(_needs_joiner(name, at) for at, one in enumerate(name) if one in _JOINERS):
        raise ValidationError(
            _("A username has an invisible joiner where its script needs none."), "username_joiner"
        )
    if len(set(map(_script_of, plain)) & _LOOKALIKE_SCRIPTS) > 1:
        raise ValidationError(
            _("A username cannot mix Latin, Greek and Cyrillic letters."), "username_mixed_scripts"
        )
    if fold(name).startswith(_RESERVED):
        raise ValidationError(
            _("Names that start with guest- or cpu- are reserved."), "username_reserved"
        )
    return name


def _script_of(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _without_joiners(name: str) -> str:
    return name.translate(dict.fromkeys(map(ord, _JOINERS)))


def _comes_with_case(mark: str, letter: str) -> bool:
    # Greek capitals drop their accents. Turkish and Lithuanian add or drop the dot of an i or a j.
    return _script_of(letter or mark) == "GREEK" or (
        letter in ("i", "j") and mark == "\N{COMBINING DOT ABOVE}"
    )


def _needs_joiner(name: str, at: int) -> bool:
    """Next to a virama, or between two letters of a script that joins its letters."""
    neighbours = name[:at][-1:] + name[at + 1 : at + 2]
    if at == 0 or any(one in _JOINERS for one in neighbours):
        return False
    if any(unicodedata.combining(one) == _VIRAMA for one in neighbours):
        return True
    return len(neighbours) == 2 and set(map(_script_of, neighbours)) <= _CURSIVE_SCRIPTS


def _is_letter_or_digit(character: str) -> bool:
    return character.isalpha() or character.isdecimal()


def _is_allowed(character: str) -> bool:
    if any(word in unicodedata.name(character, "") for word in _INVISIBLE):
        return False
    # Many scripts, such as Devanagari and Thai, write their vowels as combining marks.
    is_mark = unicodedata.category(character) in ("Mn", "Mc")
    return _is_letter_or_digit(character) or is_mark or character in "_-."
