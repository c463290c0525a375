"""Where notifications may go. Only this file's own listeners are ever named in a delivery."""

from ipaddress import ip_address

import pytest

from harness.callers import refused
from harness.receivers import Receiver, subscribe
from harness.scenes import invited
from players.models import Subscription
from players.notifications.addresses import check_url, is_allowed

PUBLIC = "8.8.8.8 1.1.1.1 2606:4700::1111 2a00:1450::1 ::ffff:8.8.8.8"
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.8.8.8 169.254.169.254 172.16.0.1 192.0.0.9
    192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::a00:1
    64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:7f00:1:: 3fff::1 5f00::1 fc00::1 fd00:ec2::254
    fe80::1 fe80::1%eth0 fec0::1 ff02::1
"""
LOOPBACK_SPELLINGS = [
    "127.0.0.1",
    "localhost",
    "127.1",
    "2130706433",
    "0x7f000001",
    "0177.0.0.1",
    "[::ffff:127.0.0.1]",
    "１２７.０.０.１",
]


def test_the_rule_takes_https_to_public_addresses_alone():
    def allowed(scheme):
        named = (PUBLIC + NOT_PUBLIC).split()
        return [address for address in named if is_allowed(scheme, ip_address(address))]

    assert allowed("https") == PUBLIC.split()
    assert allowed("http") == []


def test_the_operators_networks_are_open_and_no_others(settings):
    settings.WEBHOOK_NETWORKS = ["10.1.0.0/16", "fd00::/64"]
    for scheme in ("http", "https"):
        assert all(is_allowed(scheme, ip_address(one)) for one in ("10.1.2.3", "fd00::5"))
        assert not any(is_allowed(scheme, ip_address(one)) for one in ("10.2.0.1", "127.0.0.1"))
    assert not is_allowed("http", ip_address("8.8.8.8"))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://example.org/", "https"),
        ("https://10.0.0.1/", "public"),
        ("https://[fe80::1]/", "public"),
        ("https://postgres/", "public"),
        ("https://printer.local./", "public"),
        ("https://app.LOCALHOST./", "public"),
        ("https://me:secret@example.org/", "password"),
        ("example.org/hook", "whole URL"),
        ("file:///tmp/x", "whole URL"),
        ("https:///x", "whole URL"),
        ("https://example.org:0/", "whole URL"),
        ("https://example.org:99999/", "whole URL"),
        ("https://example.org/a\r\nHost: b", "whole URL"),
        ("https://[example.org/", "whole URL"),
    ],
)
def test_what_is_plainly_not_allowed_is_named(url, cause):
    with pytest.raises(ValueError, match=cause):
        check_url(url)


def test_ordinary_urls_pass_with_no_lookup():
    for url in ("https://example.org", "HTTPS://blåbær.example:8443/a?b=c", "https://8.8.8.8/"):
        check_url(url)


def test_loopback_is_refused_at_once_and_again_on_connecting(ada, bo, deliver):
    with Receiver() as listener:
        urls = [
            f"{scheme}://{host}:{listener.port}/"
            for scheme in ("http", "https")
            for host in LOOPBACK_SPELLINGS
        ]
        for url in urls:
            refused(bo.post("me/subscriptions/", {"kind": "webhook", "url": url}), 400, "invalid")
            # As if it had looked harmless then, and only now led here.
            stored = subscribe(bo, "https://receiver.invalid/")
            Subscription.objects.filter(pk=stored["id"]).update(url=url)
        ada.create(opponents=[invited(bo)])
        deliver()
    assert listener.connections == 0
    assert Subscription.objects.exclude(failing_since=None).count() == len(urls)


def test_a_name_is_reached_only_while_its_network_is_open(ada, bo, settings, receiver, deliver):
    subscribe(bo, f"http://localhost:{receiver.port}/")
    for networks in (["127.0.0.1/32"], []):
        settings.WEBHOOK_NETWORKS = networks
        ada.create(opponents=[invited(bo)])
        deliver()
        assert receiver.connections == 1


def test_neither_a_redirect_nor_a_proxy_is_followed(ada, bo, receiver, deliver, monkeypatch):
    with Receiver() as elsewhere:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        receiver.status, receiver.answer_headers = 307, {"Location": elsewhere.url}
        subscribe(bo, receiver.url)
        ada.create(opponents=[invited(bo)])
        deliver()
    assert (receiver.connections, elsewhere.connections) == (1, 0)
    assert bo.read("me/subscriptions/")["results"][0]["failing_since"]
