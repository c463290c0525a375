"""REDIS_URL is read by two clients, redis-py and Celery's, which each have their own dialect."""

from urllib.parse import parse_qsl, urlencode, urlsplit

_TLS_OPTIONS = (
    "ssl_ca_certs",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_cert_reqs",
    "ssl_check_hostname",
)
# The broker has its own.
_TUNING_OPTIONS = (
    "health_check_interval",
    "max_connections",
    "retry_on_timeout",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
)
# No message quotes the URL, which may hold a password.
_FORMS = "write redis://host:6379/0, rediss://host:6380/0 or unix:///path/redis.sock?db=0."


def checked(text: str) -> str:
    """The URL as redis-py reads it, with the database and any TLS checks spelled out."""
    try:
        url = urlsplit(text)
        has_address = bool(url.path if url.scheme == "unix" else url.hostname and url.port != 0)
    except ValueError:
        raise ValueError(_FORMS) from None
    options = dict(parse_qsl(url.query))
    path, database = (url.path, "") if url.scheme == "unix" else ("", url.path.strip("/"))
    database = options.pop("db", database or "0")
    if url.scheme not in ("redis", "rediss", "unix") or not has_address or not database.isdecimal():
        raise ValueError(_FORMS)
    known = {*_TUNING_OPTIONS, *(_TLS_OPTIONS if url.scheme == "rediss" else ())}
    if unknown := options.keys() - known:
        raise ValueError(f"{url.scheme}:// has no option {min(unknown)!r}.")
    if url.scheme == "rediss":
        options |= _tls_checks(options)
    return f"{url.scheme}://{url.netloc}{path}?{urlencode({**options, 'db': database})}"


def for_broker(checked_url: str) -> str:
    url = urlsplit(checked_url)
    options = dict(parse_qsl(url.query))
    if url.scheme == "unix":
        return f"redis+socket://{url.netloc}{url.path}?virtual_host={options['db']}"
    tls = urlencode({name: value for name, value in options.items() if name in _TLS_OPTIONS})
    return f"{url.scheme}://{url.netloc}/{options['db']}?{tls}".removesuffix("?")


def _tls_checks(options: dict[str, str]) -> dict[str, str]:
    """Unless it is told otherwise, the broker accepts any certificate."""
    wanted = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    by_default = "false" if wanted == "none" else "true"
    checks_name = options.get("ssl_check_hostname", by_default).lower()
    if wanted not in ("required", "optional", "none") or checks_name not in ("true", "false"):
        raise ValueError("ssl_cert_reqs is required or none, and ssl_check_hostname true or false.")
    return {"ssl_cert_reqs": wanted, "ssl_check_hostname": checks_name}
