"""Reading a setting from the environment as it was meant, or refusing it by name at the start."""

import ipaddress
import logging
import os
import re
import sys
from collections.abc import Callable
from email.utils import parseaddr
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from psycopg import pq

T = TypeVar("T")
D = TypeVar("D")

_ON = ("on", "true", "yes", "y", "ok", "1")
_OFF = ("off", "false", "no", "n", "0")


def setting(name: str, read: Callable[[str], T], default: D) -> T | D:
    """An empty variable counts as unset. `read` raises ValueError to say what it must be."""
    text = os.environ.get(name, "").strip()
    try:
        return read(text) if text else default
    except ValueError as error:
        # Any exception would reach the operator as a traceback.
        sys.exit(f"{name} is not valid: {error}")


def list_of(read: Callable[[str], T]) -> Callable[[str], list[T]]:
    """Items with commas or spaces between them."""
    return lambda text: [read(item) for item in text.replace(",", " ").split()]


def switch(text: str) -> bool:
    if text.lower() not in _ON + _OFF:
        raise ValueError(f"write on or off, not {text!r}.")
    return text.lower() in _ON


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ValueError(f"write a whole number from 1 up, not {text!r}.")
    return int(text)


def log_level(text: str) -> str:
    if text.upper() not in logging.getLevelNamesMapping():
        raise ValueError(f"write DEBUG, INFO, WARNING or ERROR, not {text!r}.")
    return text.upper()


def network(text: str) -> str:
    """An address is a network of one, and `172.18.0.1/16` is the network around that address."""
    return str(ipaddress.ip_network(text, strict=False))


def proxy(text: str) -> str:
    return text if text == "*" else network(text)


def host(text: str) -> str:
    """As Django compares it: with no port, and `.example.org` for all of its subdomains."""
    found = re.fullmatch(r"(\*|(?:\*?\.)?[a-z0-9.-]+|\[[a-f0-9:.]+\])(:\d+)?", text.lower())
    if not found:
        raise ValueError(f"write a host name such as bergen.example, not {text!r}.")
    return found[1].replace("*.", ".")


def web_address(text: str) -> str:
    """An http or https URL, without its last slash."""
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment:
        raise ValueError(f"write an address such as https://example.org, not {text!r}.")
    # Browsers leave the usual port out.
    usual_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.lower().removesuffix(usual_port)}{url.path.rstrip('/')}"


def origin(text: str) -> str:
    if text in ("*", "null") or re.fullmatch(r"(?!http)[a-z-]+://[^/]*", text):
        return text
    address = web_address(text)
    if urlsplit(address).path:
        raise ValueError(f"an origin has no path, but {text!r} has one.")
    return address


def mail_server(public_url: str, text: str) -> dict[str, Any]:
    """Django's `EMAIL_*` settings. No message quotes the URL, which may hold a password."""
    if not public_url:
        raise ValueError("set BERGEN_PUBLIC_URL too, since links in mail begin with it.")
    advice = "write smtp://host:25, or smtp+tls://user:password@host:587 with %XX for signs."
    try:
        config: dict[str, Any] = environ.Env.email_url_config(text)
    except (ValueError, ImproperlyConfigured):
        raise ValueError(advice) from None
    if text.startswith("smtp") and not config["EMAIL_HOST"]:
        raise ValueError(advice)
    return {name: value for name, value in config.items() if value not in (None, "")}


def sender(text: str) -> str:
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(text)[1]):
        raise ValueError(f"write an address such as Bergen <bergen@example.org>, not {text!r}.")
    return text


def database(text: str) -> dict[str, Any]:
    # No message quotes the URL, which may hold a password.
    advice = "write postgres://user:password@host:5432/name, with %XX for signs in the password."
    scheme = text.partition("://")[0]
    if not environ.Env.DB_SCHEMES.get(scheme, "").endswith((".postgresql", ".sqlite3")):
        raise ValueError(advice)
    try:
        config: dict[str, Any] = environ.Env.db_url_config(text)
    except ValueError:
        raise ValueError(advice) from None
    if not config.get("NAME") and "service" not in config.get("OPTIONS", {}):
        raise ValueError(advice)
    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} | {"assume_role"}
    if unknown := "postgresql" in config["ENGINE"] and config.get("OPTIONS", {}).keys() - known:
        raise ValueError(f"PostgreSQL's driver has no option {min(unknown)!r}.")
    return config
