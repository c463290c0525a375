import subprocess
import sys

from harness.processes import clean_env

ORIGIN = {"Origin": "https://table.example"}


def words(response, header):
    return set(response.headers[header].lower().split(", "))


def test_any_origin_may_send_the_headers_that_the_api_names(anyone):
    asking = ORIGIN | {"Access-Control-Request-Method": "PATCH"}

    response = anyone.request("OPTIONS", "me", headers=asking)

    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert words(response, "Access-Control-Allow-Methods") >= {"put", "patch", "delete"}
    sent = {"authorization", "content-type", "idempotency-key", "if-none-match", "last-event-id"}
    assert words(response, "Access-Control-Allow-Headers") >= sent


def test_answers_and_errors_expose_theirs(anyone):
    exposed = {"date", "etag", "idempotent-replayed", "location", "retry-after"}

    for path in ("matches/", "me/", "nowhere/"):
        response = anyone.get(path, ORIGIN)
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert words(response, "Access-Control-Expose-Headers") >= exposed
        assert "Access-Control-Allow-Credentials" not in response.headers


def test_the_operator_can_narrow_it(tmp_path):
    # A process of its own, since settings are read from the environment once.
    script = """
import django
django.setup()
from django.test import Client
for origin in ("https://table.example", "https://other.example"):
    print(Client().get("/api/v1/", headers={"Origin": origin}).get("Access-Control-Allow-Origin"))
"""
    env = clean_env(
        DJANGO_SETTINGS_MODULE="bergen_api.settings",
        BERGEN_DATA_DIR=str(tmp_path),
        BERGEN_CORS_ORIGINS="https://first.example,https://table.example",
    )

    allowed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)

    assert allowed.split() == ["https://table.example", "None"]
