"""Links lead back to the service from the far side of a proxy."""

import pytest

from harness.callers import refused

SECURE = {"X-Forwarded-Proto": "https"}


@pytest.mark.parametrize(
    ("public_url", "headers", "site"),
    [
        ("", {}, "http://testserver"),
        ("", SECURE, "https://testserver"),
        ("https://bergen.example", {}, "https://bergen.example"),
        ("https://bergen.example", {"X-Forwarded-Proto": "http"}, "https://bergen.example"),
        ("http://bergen.example", SECURE, "https://bergen.example"),
    ],
)
def test_every_link_begins_with_the_site(ada, bo, settings, public_url, headers, site):
    settings.PUBLIC_URL = public_url
    for _ in range(2):
        ada.do(ada.create(), "resign")

    links = [ada.get(path, headers, limit=1).json()["next"] for path in ("matches/", "records/")]
    links += ada.get("", headers).json().values()
    links += ada.get("me/export/", headers).json()["links"].values()

    assert [link for link in links if not link.startswith(f"{site}/")] == []


def test_a_host_that_is_not_allowed_gets_no_link(anyone, settings):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "https://bergen.example", ["bergen.example"]
    refused(anyone.get("", {"Host": "elsewhere.example"}), 400, "invalid")


@pytest.mark.parametrize("path", ["matches/7f3b1c52-9d0e/", "matches/7f3b/replay", "apps/x/"])
def test_an_id_that_was_cut_short_is_named_as_the_cause(anyone, path):
    assert "cut short" in refused(anyone.get(path), 404, "not_found")["detail"]


@pytest.mark.parametrize("path", ["matchs/7f3b/", "players/kari/stat/", "me/nothing/"])
def test_a_route_that_does_not_exist_is_not_blamed_on_an_id(anyone, path):
    assert "no such route" in refused(anyone.get(path), 404, "not_found")["detail"]
