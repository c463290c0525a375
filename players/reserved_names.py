"""Names that pass for the people who run a site, or for the computer."""

# ruff: noqa: RUF001

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from players import names

# These pass for staff beside any other word too, as in `admin_kari`.
_TITLES = (
    "admin",
    "administrator",
    "moderator",
    "sysadmin",
    "official",
    "operator",
    "staff",
    "support",
)
_STAFF = (*_TITLES, "bergen", "root", "system")
_COMPUTER = ("computer", "cpu", "easy", "medium", "hard", "expert")
_PADDING = ("the", "real", "site", "team", "mod")

# Digits, and Latin, Greek, Cyrillic, Armenian, Cherokee and Lisu letters, in either case.
_LOOKALIKES = {
    "a": "4ɑαаᎪꓮ",
    "b": "8βвьᏴꓐ",
    "c": "ϲсᏟꓚ",
    "d": "ԁᎠᏧꓓꓒ",
    "e": "3εеєҽᎬꓰ",
    "f": "ϝғꓝ",
    "g": "9ɡԍցᏀᏳꓖ",
    "h": "ηнһհᎻᏂꓧ",
    "i": "1lɩǀιіӏᎥᏆꓲ",
    "l": "1iǀιіӏլᏞꓡꓲ",
    "m": "μϻмᎷꓟ",
    "n": "ηνпոռꓠ",
    "o": "0οσоօᎾꓳ",
    "p": "ρрᏢꓑ",
    "r": "гᎡᏒꓣ",
    "s": "5ѕտᏕᏚꓢ",
    "t": "7τтᎢꓔ",
    "u": "ʋυμцսꓴ",
    "x": "χхꓫ",
    "y": "γυуүᎩᎽꓬ",
}
_NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SEPARATOR = re.compile(r"[_.-]")
# As in "LATIN LETTER SMALL CAPITAL A" and "LATIN SMALL LETTER O WITH STROKE".
_LATIN_VARIANT = re.compile(r"LATIN .*LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z])(?: WITH .*)?")


def passes_for_staff(name: str) -> bool:
    parts = _parts_of(name)
    words = parts + _parts_of(_NEW_WORD.sub("_", name))
    return _is_made_of(_STAFF, "".join(parts)) or any(_is_made_of(_TITLES, one) for one in words)


def passes_for_computer(name: str) -> bool:
    return _is_made_of(_COMPUTER, "".join(_parts_of(name)))


def _is_made_of(words: tuple[str, ...], text: str) -> bool:
    """One of `words`, with nothing around it but digits and other such words."""
    return bool(_pattern_for(words).fullmatch(text))


@cache
def _pattern_for(words: tuple[str, ...]) -> re.Pattern[str]:
    around = rf"(?:\d|{_any_spelling(_STAFF + _COMPUTER + _PADDING)})*"
    return re.compile(f"{around}(?:{_any_spelling(words)})s?{around}")


def _any_spelling(words: Collection[str]) -> str:
    return "|".join("".join(map(_any_shape, word)) for word in words)


def _any_shape(letter: str) -> str:
    shapes = f"[{letter}{names.fold(_LOOKALIKES.get(letter, ''))}]"
    return f"(?:{shapes}|rn)" if letter == "m" else shapes


def _parts_of(name: str) -> list[str]:
    """Without letter case, accents or strokes."""
    characters = unicodedata.normalize("NFD", names.fold(name))
    unmarked = (one for one in characters if not unicodedata.category(one).startswith("M"))
    return _SEPARATOR.split("".join(map(_plain, unmarked)))


def _plain(character: str) -> str:
    variant = _LATIN_VARIANT.fullmatch(unicodedata.name(character, ""))
    return variant[1].lower() if variant else character
