"""Where notifications may go. Anyone can name a URL, and must not reach our network with it."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.utils.translation import gettext as _
from yarl import URL

Address = IPv4Address | IPv6Address

_IPV6_UNICAST = ip_network("2000::/3")
# Tunnels to IPv4, and special ranges that some versions of Python take for global.
_SPECIAL = [
    ip_network(network)
    for network in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")
]
_LOOPBACK = [ip_address("127.0.0.1"), ip_address("::1")]
_LOCAL_DOMAINS = (".local", ".internal", ".localdomain", ".home.arpa")


def is_allowed(scheme: str, address: Address) -> bool:
    """The rule: https to a public address, or either scheme to one of the operator's networks."""
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if any(address in ip_network(network) for network in settings.WEBHOOK_NETWORKS):
        return True
    return scheme == "https" and _is_public(address)


def check_url(text: str) -> None:
    """Raises ValueError if no lookup is needed to see that nothing could be sent there."""
    url = _parsed(text)
    if url.user or url.password:
        raise ValueError(_("Leave the name and password out. Check each delivery's signature."))
    if not _may_be_allowed(url.scheme, (url.raw_host or "").rstrip(".")):
        raise ValueError(_("The address must be https, and public."))


def _is_public(address: Address) -> bool:
    return (
        address.is_global
        and not address.is_multicast
        and (address.version == 4 or address in _IPV6_UNICAST)
        and not any(address in network for network in _SPECIAL)
    )


def _parsed(text: str) -> URL:
    """As the HTTP client will read it."""
    with suppress(ValueError):
        url = URL(text)
        is_one_word = text.isprintable() and " " not in text
        if is_one_word and url.scheme in ("http", "https") and url.host and url.port:
            return url
    raise ValueError(_("Give a whole URL, such as https://example.org/bergen."))


def _may_be_allowed(scheme: str, host: str) -> bool:
    if known := _addresses_spelt_by(host):
        return any(is_allowed(scheme, address) for address in known)
    could_be_public = "." in host and not host.endswith(_LOCAL_DOMAINS)
    return (scheme == "https" and could_be_public) or bool(settings.WEBHOOK_NETWORKS)


def _addresses_spelt_by(host: str) -> list[Address]:
    if host.rpartition(".")[2] == "localhost":
        return _LOOPBACK
    with suppress(ValueError):
        return [ip_address(host)]
    # Old spellings, such as `127.1` and `0x7f000001`.
    with suppress(OSError):
        return [ip_address(socket.inet_aton(host))]
    return []
