import re
import runpy
import subprocess

import pytest

from harness.processes import BIN, ROOT, SERVICE_BIN, clean_env

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]


def test_the_production_settings_pass_djangos_deployment_checks(tmp_path):
    env = clean_env(
        BERGEN_DATA_DIR=str(tmp_path), BERGEN_HTTPS="on", BERGEN_ALLOWED_HOSTS="bergen.example"
    )
    command = [BIN / "bergen", "check", "--deploy", "--fail-level", "WARNING"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert "no issues (0 silenced)" in done.stdout, done.stderr


def test_the_manual_lists_every_setting():
    source = "".join(path.read_text() for path in (ROOT / "bergen_api").rglob("*.py"))
    read = re.findall(r'env\.setting\(\s*"(\w+)"', source)
    read += re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text())
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/operations.md").read_text(), re.M)
    assert set(listed) == set(read)


def settings_with(monkeypatch, name, text):
    monkeypatch.setenv(name, text)
    return runpy.run_path(str(ROOT / "bergen_api/settings.py"))


@pytest.mark.parametrize(
    ("name", "text", "setting", "meant"),
    [
        ("TRUSTED_PROXIES", "10.0.0.1, ::1,", "TRUSTED_PROXIES", ["10.0.0.1/32", "::1/128"]),
        ("TRUSTED_PROXIES", "172.18.0.1/16", "TRUSTED_PROXIES", ["172.18.0.0/16"]),
        ("TRUSTED_PROXIES", "*", "TRUSTED_PROXIES", ["*"]),
        ("TRUSTED_PROXIES", "", "TRUSTED_PROXIES", ["127.0.0.1/32", "::1/128"]),
        ("TRUSTED_PROXIES", "None", "TRUSTED_PROXIES", []),
        (
            "PUBLIC_URL",
            "HTTPS://Straße.example:443/",
            "PUBLIC_URL",
            "https://xn--strae-oqa.example",
        ),
        ("PUBLIC_URL", "https://a.org:8443", "ALLOWED_HOSTS", ["a.org", *LOOPBACK_HOSTS]),
        ("PUBLIC_URL", "https://a.org", "SESSION_COOKIE_SECURE", True),
        ("PUBLIC_URL", "https://a.org", "SECURE_SSL_REDIRECT", False),
        ("PUBLIC_URL", "http://a.org", "CSRF_COOKIE_SECURE", False),
        ("RATE_LIMITS", "", "RATE_LIMITS", True),
        ("RATE_LIMITS", " False\n", "RATE_LIMITS", False),
        ("SIGN_UP", " Invite", "SIGN_UP", "invite"),
        ("TERMS_URL", "https://a.org/terms/?v=2#top", "TERMS_URL", "https://a.org/terms/?v=2#top"),
        ("SITE_NAME", "Ann, Bo & Co", "DEFAULT_FROM_EMAIL", '"Ann, Bo & Co" <bergen@localhost>'),
        ("THREADS", "", "WEB_THREADS", 4),
        ("SECRET_KEY", "$HOME", "SECRET_KEY", "$HOME"),
        ("METRICS_TOKEN", "$3cret", "METRICS_TOKEN", "$3cret"),
        ("ALLOWED_HOSTS", "A.example:80, *.b.org", "ALLOWED_HOSTS", ["a.example", ".b.org"]),
        ("CORS_ORIGINS", "https://A.org:443/", "CORS_ALLOWED_ORIGINS", ["https://a.org"]),
        ("CORS_ORIGINS", "*", "CORS_ALLOW_ALL_ORIGINS", True),
    ],
)
def test_a_setting_is_read_as_it_was_meant(monkeypatch, name, text, setting, meant):
    assert settings_with(monkeypatch, f"BERGEN_{name}", text)[setting] == meant


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("BERGEN_TRUSTED_PROXIES", "proxy.internal"),
        ("BERGEN_HTTPS", "of"),
        ("BERGEN_SIGN_UP", "off"),
        ("BERGEN_SITE_NAME", "One\nBcc: two"),
        ("BERGEN_PRIVACY_URL", "javascript:alert(1)"),
        ("BERGEN_DATA_DIR", '"/srv/bergen"'),
        ("BERGEN_DATA_DIR", '"/srv/my bergen"/data'),
        ("BERGEN_DATA_DIR", "$HOME/bergen"),
        ("BERGEN_METRICS_TOKEN", "'s3cret'"),
        ("BERGEN_PUBLIC_URL", "bergen.example"),
        ("EMAIL_URL", "smtp://me:s3cret@host:587?encryption=tls"),
        ("EMAIL_URL", "smtp://me:s3cret@host:587?tls=maybe"),
        ("EMAIL_URL", "smtp://me:s3cret/x@host"),
        ("EMAIL_URL", "smtp://me:12#s3cret@host"),
        ("EMAIL_URL", "imap://me:s3cret@host"),
        ("BERGEN_THREADS", "0"),
        ("BERGEN_THREADS", "four"),
        ("BERGEN_LOG_LEVEL", "loud"),
        ("BERGEN_ALLOWED_HOSTS", "https://bergen.example"),
        ("BERGEN_CORS_ORIGINS", "example.org"),
        ("BERGEN_CORS_ORIGINS", "https://example.org/play"),
        ("DATABASE_URL", "mysql://me:s3cret@localhost/bergen"),
        ("DATABASE_URL", "postgres://me:s3cret@localhost"),
        ("DATABASE_URL", "postgres://me:s3cret/x@localhost/bergen"),
        ("DATABASE_URL", "postgres://me:s3cret@localhost/bergen?pgbouncer=true"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:s3cret/x@localhost"),
        ("REDIS_URL", "redis://:s3cret@localhost/one"),
        ("REDIS_URL", "redis://localhost?ssl_cert_reqs=required"),
        ("REDIS_URL", "rediss://localhost?ssl_cert_reqs=requierd"),
    ],
)
def test_a_wrong_setting_is_refused_by_name_and_no_password_is_shown(monkeypatch, name, text):
    monkeypatch.setenv("BERGEN_PUBLIC_URL", "https://bergen.example")
    with pytest.raises(SystemExit, match=f"^{name} is not valid") as refusal:
        settings_with(monkeypatch, name, text)
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "port", "encryption"),
    [
        ("smtp://host", 25, None),
        ("smtp://host:587", 587, "TLS"),
        ("smtp://u:pw@host:587/?tls=True", 587, "TLS"),
        ("smtp://u:pw@host:2525?EMAIL_USE_TLS=1", 2525, "TLS"),
        ("smtp://u:pw@host", 587, "TLS"),
        ("smtp://u:pw@host:25?ssl=false", 25, "TLS"),
        ("smtp://u:pw@host:1025?tls=off", 1025, None),
        ("smtp+tls://host", 587, "TLS"),
        ("smtps://u:pw@host:587", 587, "TLS"),
        ("smtps://u:pw@host", 465, "SSL"),
        ("smtp+ssl://host:2465", 2465, "SSL"),
        ("smtp://u:pw@host:465?tls=on", 465, "SSL"),
        ("smtp://host?ssl=on", 465, "SSL"),
    ],
)
def test_mail_is_encrypted_as_it_was_meant(monkeypatch, url, port, encryption):
    monkeypatch.setenv("BERGEN_PUBLIC_URL", "https://bergen.example")
    read = settings_with(monkeypatch, "EMAIL_URL", url)
    used = [kind for kind in ("TLS", "SSL") if read[f"EMAIL_USE_{kind}"]]
    assert (read["EMAIL_PORT"], used) == (port, [encryption] if encryption else [])


@pytest.mark.parametrize("command", ["bergen serve", "celery -A bergen_api beat"])
def test_the_refusal_is_one_line(command):
    program, *arguments = command.split()
    done = subprocess.run(
        [SERVICE_BIN / program, *arguments],
        env=clean_env(BERGEN_THREADS="many"),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    assert re.fullmatch("BERGEN_THREADS is not valid: .*\n", done.stderr)
