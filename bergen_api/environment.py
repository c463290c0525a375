"""Reading a setting from the environment as it was meant, or refusing it by name at the start."""

import ipaddress
import logging
import os
import re
import sys
from collections.abc import Callable
from email.utils import parseaddr
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import category
from urllib.parse import urlsplit

import environ
from psycopg import pq
from yarl import URL

T = TypeVar("T")
D = TypeVar("D")

_LONGEST_LINE = 200
_ON = ("on", "true", "yes", "y", "ok", "1")
_OFF = ("off", "false", "no", "n", "0")
# A shell takes these off, but `docker run --env-file` and many a control panel do not.
_QUOTED = re.compile(r"""(["']).*\1|[“‘].*[”’]""")  # noqa: RUF001


def setting(name: str, read: Callable[[str], T], default: D) -> T | D:
    """An empty variable counts as unset. `read` raises ValueError to say what it must be."""
    text = os.environ.get(name, "").strip()
    try:
        if _QUOTED.fullmatch(text):
            raise ValueError("it has quotes around it, which reached Bergen. Take them off.")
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


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise ValueError(f"write a port's number, not {text!r}.")
    return int(text)


def one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in words:
            raise ValueError(f"write {', '.join(words[:-1])} or {words[-1]}, not {text!r}.")
        return text.lower()

    return read


def line(text: str) -> str:
    """Words that go into pages, and into a mail's headers."""
    if len(text) > _LONGEST_LINE or any(category(one) in ("Cc", "Cs", "Zl", "Zp") for one in text):
        raise ValueError(f"write one line of {_LONGEST_LINE} characters at most, in UTF-8.")
    return text


def log_level(text: str) -> str:
    if text.upper() not in logging.getLevelNamesMapping():
        raise ValueError(f"write DEBUG, INFO, WARNING or ERROR, not {text!r}.")
    return text.upper()


def network(text: str) -> str:
    """An address is a network of one, and `172.18.0.1/16` is the network around that address."""
    return str(ipaddress.ip_network(text, strict=False))


def proxies(text: str) -> list[str]:
    if text.lower() == "none":
        return []
    return list_of(lambda item: item if item == "*" else network(item))(text)


def folder(text: str) -> Path:
    """Taken as it stands, what a shell should have read would start a new, empty database."""
    if unread := re.search(r"""^["']|"$|(?<![^/])\$[{\w]+""", text):
        raise ValueError(f"no shell has read the {unread[0]} in it. Write the folder's plain path.")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"no user has the home folder {Path(text).parts[0]}.") from None


def host(text: str) -> str:
    """As Django compares it: with no port, and `.example.org` for all of its subdomains."""
    found = re.fullmatch(r"(\*|(?:\*?\.)?[a-z0-9._-]+|\[[a-f0-9:.]+\])(:\d+)?", text.lower())
    if not found:
        raise ValueError(f"write a host name such as bergen.example, not {text!r}.")
    return found[1].replace("*.", ".")


def web_address(text: str) -> str:
    """An http or https URL, without its last slash."""
    # As browsers write it: in ASCII, and with no usual port.
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or url.user or url.query or url.fragment:
        raise ValueError(f"write an address such as https://example.org, not {text!r}.")
    return str(url).rstrip("/")


def page_address(text: str) -> str:
    url = URL(line(text))
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(f"write an address such as https://example.org/terms, not {text!r}.")
    return str(url)


def origin(text: str) -> str:
    if text in ("*", "null") or re.fullmatch(r"(?!http)[a-z-]+://[^/]*", text):
        return text
    address = web_address(text)
    if urlsplit(address).path:
        raise ValueError(f"an origin has no path, but {text!r} has one.")
    return address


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
