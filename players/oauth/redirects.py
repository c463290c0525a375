"""Where an app may have a player sent back to, as RFC 8252 has it."""

import re
from collections.abc import Sequence
from urllib.parse import SplitResult, urlencode, urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

_LOOPBACK_HOSTS = ("127.0.0.1", "::1", "localhost")
# What a URI may hold, less a fragment's `#`. Browsers read a backslash or a space in odd ways.
_URI = re.compile(r"[A-Za-z0-9\-._~:/?\[\]@!$&'()*+,;=%]+")
# Each of these could be read as one URI, but no app would ever be reached by it.
_SLIPS = {
    r"[,;|\s]([a-z][\w.+-]*:/|localhost\b|[\w-]+(\.[\w-]+)+[:/]|$)": gettext_noop(
        "This looks like several URIs joined together. Give each as its own item of the list."
    ),
    r"^(localhost|127\.0\.0\.1|\[::1\])([:/?]|$)": gettext_noop(
        "The scheme is missing. Begin with http://."
    ),
    r"^[\w-]+(\.[\w-]+)+(:\d+)?([/?]|$)": gettext_noop(
        "The scheme is missing. Begin with https://, or write an app's own as com.example.app:/."
    ),
    r"^https?://https?:?/": gettext_noop("The scheme is there twice."),
    r"^[^?]*\*": gettext_noop(
        "A URI is matched exactly, so * is no wildcard. Give each one in full."
    ),
}


def validate(uri: str) -> None:
    for slip, advice in _SLIPS.items():
        if re.search(slip, uri, re.IGNORECASE):
            raise ValidationError(_(advice), "malformed_uri")
    url = _parsed(uri)
    if url is None:
        raise ValidationError(
            _("Give a whole URI in ASCII, with no space, password or #fragment."), "malformed_uri"
        )
    is_web = url.scheme == "https" and url.hostname
    # The full stop of a reversed domain name also keeps out `javascript:` and its like.
    is_apps_own = "." in url.scheme
    if not (is_web or is_apps_own or _is_loopback(url)):
        raise ValidationError(
            _(
                "Use https, http on 127.0.0.1 or localhost, or a scheme such as "
                "com.example.app:/back."
            ),
            "unusable_scheme",
        )


def matches(registered: str, asked: str) -> bool:
    """Exactly, but for the port of a loopback address, which a native app picks as it starts."""
    known, url = urlsplit(registered), _parsed(asked)
    if url and _is_loopback(url) and url.hostname == known.hostname:
        return url._replace(netloc="") == known._replace(netloc="")
    return asked == registered


def with_answer(uri: str, answer: Sequence[tuple[str, str]]) -> str:
    """Added to the text as it is. Parsing it would take the slashes from `com.example.app://`."""
    return f"{uri}{'&' if '?' in uri else '?'}{urlencode(answer)}"


def destination_of(uri: str) -> str:
    """In words for the player who is asked to consent."""
    url = urlsplit(uri)
    if _is_loopback(url):
        return _("an app on this device ({address})").format(address=url.netloc)
    if url.scheme == "https":
        return url.netloc
    return _("the app {name} on this device").format(name=url.scheme)


def _parsed(uri: str) -> SplitResult | None:
    try:
        url = urlsplit(uri)
        is_plain = _URI.fullmatch(uri) and "@" not in url.netloc and url.port != 0
    except ValueError:
        return None
    return url if is_plain else None


def _is_loopback(url: SplitResult) -> bool:
    return url.scheme == "http" and url.hostname in _LOOPBACK_HOSTS
