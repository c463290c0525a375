"""Installing the table, and being told of a turn. No push service is reached: see `STAND_IN`."""

import json

import pytest
from playwright.sync_api import expect

from harness.callers import ok
from harness.processes import eventually
from harness.receivers import Receiver
from harness.scenes import practice
from tests.full.chromium import chromium
from tests.players.notifications.browsers import BROWSER_KEYS

# The browser's own `subscribe` would call its maker's servers.
STAND_IN = """(json => {
  const own = {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem("pushKey"),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? own : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.pushKey = applicationServerKey;
    return own;
  };
})"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title }) => title)"""
# Chromium forgets a notification that is asked for between its being stored and its being shown.
NOTE_SHOWING = """() => {
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (...given) => show(...given).then(() => (self.hasShown = true));
}"""
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  dispatchEvent(new NotificationEvent("notificationclick", { notification }));
}"""

# As when a browser's subscription has expired, and it leaves making another to the worker.
EXPIRE = """async (json) => {
  PushManager.prototype.subscribe = async () => ({ endpoint: json.endpoint, toJSON: () => json });
  let work;
  const event = new ExtendableEvent("pushsubscriptionchange");
  dispatchEvent(Object.assign(event, { waitUntil: (promise) => (work = promise) }));
  await work;
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    with chromium(playwright, whole=True) as running:
        yield running


@pytest.fixture
def push_service():
    with Receiver(status=201) as listening:
        yield listening


def with_push(visitor, push_service, route):
    given = {"endpoint": push_service.url, "expirationTime": None, "keys": BROWSER_KEYS}
    visitor.page.add_init_script(f"{STAND_IN}({json.dumps(given)})")
    visitor.go(route)
    visitor.page.reload()
    return visitor


def subscriptions(player):
    return player.read("me/subscriptions/")["results"]


def push(visitor, news):
    """Hand the service worker a message, as the browser does once it has decrypted one."""
    devtools, registrations = visitor.page.context.new_cdp_session(visitor.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: registrations.extend(update["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: visitor.page.evaluate("true") and registrations)
    target = {"origin": visitor.origin, "registrationId": registrations[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(news)})


def test_the_table_can_be_installed_and_its_worker_serves_nothing(visit):
    page = visit().page
    page.evaluate("navigator.serviceWorker.ready")
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.reload()
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    assert responses
    assert not any(response.from_service_worker for response in responses)

    errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    # A test's browser is always a private one.
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}


def test_asking_at_the_table_subscribes_and_that_is_renewed(visit, sign_up, push_service):
    ada, bo = sign_up(), sign_up()
    match = practice(ada, bo)
    visitor = visit(account=bo, permissions=["notifications"])
    with_push(visitor, push_service, f"match/{match['id']}")
    visitor.button("Tell me when it is my turn").click()
    visitor.sees("This device will tell you")
    key = bo.read("rules/")["features"]["web_push_key"]
    assert visitor.page.evaluate("localStorage.pushKey") == key
    ada.create(opponents=[{"kind": "invite", "username": bo.username}])
    (delivery,) = eventually(lambda: push_service.deliveries)
    assert delivery.headers["Content-Encoding"] == "aes128gcm"

    (ended,) = subscriptions(bo)
    ok(bo.request("DELETE", f"me/subscriptions/{ended['id']}/"), 204)
    visitor.go("settings")
    visitor.page.reload()
    eventually(lambda: subscriptions(bo))
    visitor.button("Stop telling me").click()
    expect(visitor.button("Tell me when it is my turn")).to_be_visible()
    assert subscriptions(bo) == []


def test_the_worker_renews_a_subscription_only_while_it_is_wished(visit, sign_up, push_service):
    player = sign_up()
    visitor = visit(account=player, permissions=["notifications"])
    with_push(visitor, push_service, "settings").button("Tell me when it is my turn").click()
    visitor.sees("This device will tell you")
    (before,) = subscriptions(player)
    (worker,) = visitor.page.context.service_workers
    renewed = {"endpoint": f"{push_service.url}renewed", "keys": BROWSER_KEYS}

    worker.evaluate(EXPIRE, renewed)
    (after,) = subscriptions(player)
    assert (after["url"], after["types"]) == (renewed["endpoint"], before["types"])

    visitor.button("Stop telling me").click()
    visitor.sees("no longer tell you")
    worker.evaluate(EXPIRE, renewed)
    assert subscriptions(player) == []
    assert visitor.page.evaluate("caches.keys()") == []


def test_a_browser_that_blocks_notifications_is_told_so(visit, sign_up, push_service):
    player = sign_up()
    visitor = with_push(visit(account=player, permissions=[]), push_service, "settings")
    visitor.button("Tell me when it is my turn").click()
    visitor.sees("This browser blocks notifications")
    assert subscriptions(player) == []


def test_tapping_a_notification_opens_its_match(visit, sign_up):
    ada = sign_up()
    match = practice(ada, turn_seconds=3600)
    visitor = visit(account=ada, permissions=["notifications"])
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    context = visitor.page.context
    (worker,) = eventually(lambda: visitor.page.evaluate("true") and context.service_workers)
    worker.evaluate(NOTE_SHOWING)
    data = {"match_id": match["id"], "deadline": match["deadline"]}
    push(visitor, {"type": "your_turn", "data": data})
    eventually(lambda: worker.evaluate("self.hasShown"))
    assert visitor.page.evaluate(SHOWN) == ["It is your turn"]

    worker.evaluate(TAP)
    assert visitor.match_id == match["id"]
    eventually(lambda: visitor.page.evaluate(SHOWN) == [])
