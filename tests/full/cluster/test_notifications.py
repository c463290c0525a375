"""Notifications from real services, read with other people's libraries."""

import base64
import json
import shutil
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.callers import Caller, ok, play_out
from harness.processes import Service, eventually
from harness.receivers import LOOPBACK, Receiver, subscribe
from harness.scenes import invited, move, practice
from tests.full.needs import need
from tests.players.notifications.browsers import BROWSER_KEYS, BROWSER_PRIVATE_KEY


def read_in_node(delivery, **keys):
    need(shutil.which("node"), "node is not installed")
    given = {
        "headers": {name.lower(): value for name, value in delivery.headers.items()},
        "body": base64.b64encode(delivery.body).decode(),
        **keys,
    }
    command = ["node", Path(__file__).with_name("read_delivery.js"), json.dumps(given)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def new_certificate(path):
    """A server's context for 127.0.0.1. A client that trusts the file `path` accepts it."""
    need(shutil.which("openssl"), "openssl is not installed")
    command = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-out", path, "-keyout", f"{path}.key"]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path, f"{path}.key")
    return context


def test_npms_standardwebhooks_verifies_a_delivery(people):
    ada, bo = people
    with Receiver() as receiver:
        secret = subscribe(bo, receiver.url)["secret"]
        match = ada.create(opponents=[invited(bo)])
        (delivery,) = eventually(lambda: receiver.deliveries)
    news = read_in_node(delivery, secret=secret)
    assert (news["type"], news["data"]["match_id"]) == ("invited", match["id"])
    with pytest.raises(subprocess.CalledProcessError):
        read_in_node(delivery._replace(body=delivery.body + b" "), secret=secret)


def test_npms_http_ece_decrypts_a_push_and_its_vapid_signature_holds(doors):
    ada, bo = (door.sign_up() for door in doors)
    with Receiver(status=201) as push_service:
        body = {"kind": "web_push", "endpoint": f"{push_service.url}a/b", "keys": BROWSER_KEYS}
        ok(bo.post("me/subscriptions/", body), 201)
        match = ada.create(opponents=[invited(bo)])
        (delivery,) = eventually(lambda: push_service.deliveries)
    read = read_in_node(delivery, private_key=BROWSER_PRIVATE_KEY, auth=BROWSER_KEYS["auth"])

    assert read["news"]["data"]["match_id"] == match["id"]
    assert {door.read("rules/")["features"]["web_push_key"] for door in doors} == {read["key"]}
    assert read["claims"]["aud"] == push_service.url.rstrip("/")
    assert read["claims"]["exp"] < time.time() + 24 * 3600
    assert int(delivery.headers["TTL"]) > 0


def test_it_arrives_over_https_once_a_killed_service_and_its_receiver_are_back(tmp_path):
    trusted = Receiver(tls=new_certificate(tmp_path / "trusted"))
    impostor = Receiver(tls=new_certificate(tmp_path / "unknown"))
    with Service(tmp_path, **LOOPBACK, SSL_CERT_FILE=str(tmp_path / "trusted")) as service:
        anyone = Caller.at(service.url)
        ada, bo = anyone.sign_up(), anyone.sign_up()
        match = practice(ada, bo)
        for receiver in (trusted, impostor):
            subscribe(bo, receiver.url)
        moved = move(ada, match, "1-1")
        service.kill()

        with trusted, impostor:
            service.start()
            eventually(lambda: trusted.deliveries and impostor.connections)
    news = trusted.deliveries[0].json
    assert (news["type"], news["data"]["version"]) == ("your_turn", moved["version"])
    assert impostor.deliveries == []


def test_subscriptions_that_come_and_go_make_no_move_fail(doors):
    ada, bo = (door.sign_up() for door in doors)
    with Receiver() as receiver, ThreadPoolExecutor() as threads:
        playing = threads.submit(play_out, ada.invite(bo, rules={"target": 5}), [ada, bo])
        while not playing.done():
            passing = subscribe(bo, receiver.url)
            ok(bo.request("DELETE", f"me/subscriptions/{passing['id']}/"), 204)
        assert playing.result()["status"] == "finished"


def test_one_made_through_another_process_during_a_move_hears_the_next(doors):
    ada, bo = doors[0].sign_up(), doors[0].sign_up()
    match = practice(ada, bo)
    with Receiver() as receiver, ThreadPoolExecutor() as threads:
        moving = threads.submit(move, ada, match, "1-1")
        subscribe(ada.through(doors[1]), receiver.url)
        moving.result()
        moved = move(bo, match, "draw")
        (delivery,) = eventually(lambda: receiver.deliveries)
    assert delivery.json["data"]["version"] == moved["version"]
