import re
import runpy
import subprocess

import pytest

from tests.support.processes import BIN, ROOT, SERVICE_BIN, clean_env


def test_the_production_settings_pass_djangos_deployment_checks(tmp_path):
    env = clean_env(
        BERGEN_DATA_DIR=str(tmp_path), BERGEN_HTTPS="on", BERGEN_ALLOWED_HOSTS="bergen.example"
    )
    command = [BIN / "bergen", "check", "--deploy", "--fail-level", "WARNING"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert "no issues (0 silenced)" in done.stdout, done.stderr


def test_the_manual_lists_every_setting():
    read = re.findall(r'env\.setting\(\s*"(\w+)"', (ROOT / "bergen_api/settings.py").read_text())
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
        ("RATE_LIMITS", "", "RATE_LIMITS", True),
        ("RATE_LIMITS", " False\n", "RATE_LIMITS", False),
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
    with pytest.raises(SystemExit, match=f"^{name} is not valid") as refusal:
        settings_with(monkeypatch, name, text)
    assert "s3cret" not in str(refusal.value)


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
