"""Both of Redis's clients, on a real server that speaks plain TCP, TLS and a Unix socket."""

import re
import subprocess

import pytest
import redis
from celery import Celery
from kombu.exceptions import OperationalError

from bergen_api.redis_urls import checked, for_broker
from harness import servers
from harness.callers import Caller, play_out
from harness.processes import Service, eventually, free_port
from harness.scraping import METRICS_TOKEN, scrape
from tests.full.needs import need


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    """What the URLs below are filled in with. The certificate names only `localhost`."""
    need(servers.REDIS_SERVER, "redis-server is not installed")
    folder, tls_port = tmp_path_factory.mktemp("redis"), free_port()
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
    server = servers.Redis(folder)
    server.command += f"--tls-port {tls_port} --tls-auth-clients no --unixsocket r.sock".split()
    server.command += ["--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem"]
    with server:
        yield {"plain": server.url.removesuffix("/0"), "tls": tls_port, "folder": folder}


def send_task(url):
    with Celery(set_as_current=False, fixups=[], broker=for_broker(checked(url))) as app:
        app.conf.broker_transport_options = {"max_retries": 0}
        app.send_task("sweep", queue="turns", retry=False)


@pytest.mark.parametrize(
    ("form", "database"),
    [
        ("{plain}", 0),
        ("{plain}/2?health_check_interval=30", 2),
        ("{plain}?db=1", 1),
        ("unix://{folder}/r.sock?db=3", 3),
        ("rediss://localhost:{tls}/4?ssl_ca_certs={folder}/cert.pem", 4),
        ("rediss://127.0.0.1:{tls}/5?ssl_cert_reqs=CERT_NONE", 5),
    ],
)
def test_both_clients_reach_the_same_database(places, form, database):
    url = form.format(**places)

    send_task(url)

    for same in (checked(url), f"{places['plain']}/{database}"):
        with redis.Redis.from_url(same) as client:
            assert client.llen("turns") == 1


@pytest.mark.parametrize(
    "form",
    ["rediss://localhost:{tls}", "rediss://127.0.0.1:{tls}?ssl_ca_certs={folder}/cert.pem"],
    ids=["unknown issuer", "another host's"],
)
def test_both_clients_refuse_a_certificate_that_proves_nothing(places, form):
    url = form.format(**places)

    with pytest.raises(OperationalError, match="CERTIFICATE_VERIFY_FAILED"):
        send_task(url)
    with pytest.raises(redis.ConnectionError, match="CERTIFICATE_VERIFY_FAILED"):
        redis.Redis.from_url(checked(url)).ping()


def test_the_service_says_why_it_refuses(places, tmp_path):
    with Service(tmp_path, REDIS_URL=f"rediss://localhost:{places['tls']}") as service:
        assert Caller.at(service.url).read(f"{service.url}/readyz")["broker"] == "down"

        def is_told_by(logger):
            lines = [line for line in service.log.splitlines() if f'"logger":"{logger}' in line]
            return "CERTIFICATE_VERIFY_FAILED" in "".join(lines)

        eventually(lambda: is_told_by("bergen_core.redis_link") and is_told_by("celery"))


def test_a_user_with_no_right_to_channels_is_enough(places, postgres, tmp_path):
    with redis.Redis.from_url(places["plain"]) as client:
        # Since Redis 7 this gives no channel.
        client.execute_command("ACL SETUSER", "bergen", "on", ">secret", "~*", "+@all")
    url = places["plain"].replace("//", "//bergen:secret@") + "/9"
    env = {"REDIS_URL": url, "DATABASE_URL": postgres.migrated_database()}
    web = Service(tmp_path, "--no-worker", BERGEN_METRICS_TOKEN=METRICS_TOKEN, **env)
    with web, web.celery("worker", "--pool", "solo") as worker:
        ada = Caller.at(web.url).guest()
        play_out(ada.create(rules={"target": 5}), [ada, None])

        # The web process learns of these only from the worker's notices.
        eventually(lambda: scrape(web).get('bergen_moves_total{actor="cpu"}'))
        assert not re.search('"level":"(warning|error|critical)"', web.log + worker.log)
