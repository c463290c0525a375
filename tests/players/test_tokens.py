from harness.callers import PASSWORD, Caller, ok, refused
from harness.scenes import every_page
from tests.games.database import stored


def log_in(anyone, name):
    token = ok(anyone.post("tokens/", {"username": "Ada", "password": PASSWORD, "name": name}), 201)
    return Caller(anyone.http, token["token"]), token["id"]


def test_each_device_has_a_token_that_is_shown_once_and_stored_hashed(anyone, ada, bo):
    phone, _ = log_in(anyone, "phone")
    log_in(anyone, "laptop")

    tokens = every_page(phone, "tokens/", limit=2)

    current = {token["name"]: token["current"] for token in tokens}
    assert current == {"laptop": False, "phone": True, None: False}
    times = [token["created_at"] for token in tokens]
    assert times == sorted(times, reverse=True)
    assert phone.token not in repr([tokens, stored()])


def test_only_its_owner_can_revoke_a_token(anyone, ada, bo):
    phone, token_id = log_in(anyone, "phone")
    refused(bo.request("DELETE", f"tokens/{token_id}/"), 404, "not_found")
    ok(phone.get("me/"))

    ok(ada.request("DELETE", f"tokens/{token_id}/"), 204)

    refused(phone.get("me/"), 401, "unauthenticated")


def test_logging_out_leaves_the_other_devices_alone(anyone, ada):
    phone, _ = log_in(anyone, "phone")

    ok(phone.request("DELETE", "tokens/current/"), 204)

    refused(phone.get("me/"), 401, "unauthenticated")
    assert len(ada.read("tokens/")["results"]) == 1
