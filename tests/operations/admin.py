"""Using the admin as an operator's browser does."""

import html

from django.test import Client
from django.utils.html import strip_tags

from harness.callers import PASSWORD, ok

PLAYERS, MATCHES = "/admin/players/player/", "/admin/games/match/"
REPORTS = "/admin/players/report/"


def log_in(username, password=PASSWORD, **options):
    browser = Client(**options)
    return browser, browser.post("/admin/login/", {"username": username, "password": password})


def text(response):
    assert response.status_code == 200
    return response.content.decode()


def results(response):
    return {str(row) for row in response.context["cl"].result_list}


def log_in_to_api(caller, password):
    return caller.http.post("tokens/", json={"username": caller.username, "password": password})


def words(response):
    """The page as an operator reads it."""
    return " ".join(html.unescape(strip_tags(text(response))).split())


def report(caller, reported, **body):
    body = {"username": reported.username, "reason": "cheating", **body}
    return f"{REPORTS}{ok(caller.post('reports/', body), 201)['id']}/"
