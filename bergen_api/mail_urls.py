"""EMAIL_URL. Other programs spell encryption in many ways, and none may end up without it."""

from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from bergen_api.environment import switch

_PLAIN_PORT, _STARTTLS_PORT, _TLS_PORT = 25, 587, 465
# By scheme or option: whether it means TLS from the first byte, as opposed to STARTTLS.
_SCHEMES = {"smtp+tls": False, "smtp+starttls": False, "smtps": True, "smtp+ssl": True}
_OPTIONS = {"tls": False, "starttls": False, "ssl": True}
# No message quotes the URL, which may hold a password.
_FORMS = "write smtp://host:25, or smtp+tls://user:password@host:587 with %XX for signs."


def read(public_url: str, text: str) -> dict[str, Any]:
    """Django's `EMAIL_*` settings."""
    if not public_url:
        raise ValueError("set BERGEN_PUBLIC_URL too, since links in mail begin with it.")
    try:
        url = urlsplit(text)
        port = url.port
        options = {
            name.lower().removeprefix("email_").removeprefix("use_"): switch(value)
            for name, value in parse_qsl(url.query, keep_blank_values=True)
        }
    except ValueError:
        raise ValueError(_FORMS) from None
    if (
        url.scheme not in ("smtp", *_SCHEMES)
        or not url.hostname
        or url.path.strip("/")
        or url.fragment
    ):
        raise ValueError(_FORMS)
    if options.keys() - _OPTIONS.keys():
        raise ValueError("its only options are tls and ssl, such as ?tls=on.")

    asked = {_OPTIONS[name] for name, is_on in options.items() if is_on}
    if url.scheme in _SCHEMES:
        asked.add(_SCHEMES[url.scheme])
    is_refused = options.get("tls") is False or options.get("starttls") is False
    is_implied = bool(url.password) or port in (_STARTTLS_PORT, _TLS_PORT)
    is_encrypted = bool(asked) or (is_implied and not is_refused)
    # The usual ports each speak only one kind, whatever it was called.
    is_direct = port == _TLS_PORT or (any(asked) and port not in (_PLAIN_PORT, _STARTTLS_PORT))
    usual_port = _TLS_PORT if is_direct else _STARTTLS_PORT if is_encrypted else _PLAIN_PORT
    return {
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": port or usual_port,
        "EMAIL_HOST_USER": unquote(url.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(url.password or ""),
        "EMAIL_USE_SSL": is_encrypted and is_direct,
        "EMAIL_USE_TLS": is_encrypted and not is_direct,
    }
