"""A notification as the POST that carries it: signed for a webhook, or encrypted for Web Push."""

import hashlib
from datetime import datetime, timedelta

from pywebpush import WebPusher
from standardwebhooks import Webhook
from yarl import URL

from bergen_core.api.renderers import to_json
from bergen_core.times import now, rfc3339
from players.models import Notification, Subscription
from players.notifications import vapid
from players.notifications.client import Post
from players.notifications.outbox import REMINDERS

# How long a push service keeps a message for a device that is switched off, if no clock runs.
_PUSH_LIFE = timedelta(days=1)


def post_for(notification: Notification) -> Post:
    subscription = notification.subscription
    timestamp = rfc3339(notification.created_at)
    body = to_json({"type": notification.type, "timestamp": timestamp, "data": notification.data})
    if subscription.kind == "webhook":
        return _signed(subscription, f"msg_{notification.message_id.hex}", body)
    return _encrypted(notification, body)


def _signed(subscription: Subscription, message_id: str, body: bytes) -> Post:
    at = now()
    signer = Webhook(subscription.keys["secret"])
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": signer.sign(message_id, at, body.decode()),
    }
    return Post(subscription.url, headers, body)


def _encrypted(notification: Notification, body: bytes) -> Post:
    subscription = notification.subscription
    # Only its encryption: pywebpush's own sending follows redirects, and reads the answer.
    pusher = WebPusher({"endpoint": subscription.url, "keys": subscription.keys})
    headers = {
        "Authorization": vapid.authorization_for(str(URL(subscription.url).origin())),
        "Content-Encoding": "aes128gcm",
        "Topic": _topic_of(notification),
        # A deadline may have passed and the turn go on, since an outage extends it.
        "TTL": str(max(int(_life_of(notification).total_seconds()), 1)),
        "Urgency": "high",
    }
    return Post(subscription.url, headers, pusher.encode(body, "aes128gcm")["body"])


def _topic_of(notification: Notification) -> str:
    """Later news of a match replaces earlier. A push service cannot tell from it who plays whom."""
    both = notification.subscription_id.bytes + notification.subject.bytes
    return hashlib.sha256(both).hexdigest()[:32]


def _life_of(notification: Notification) -> timedelta:
    if notification.type in REMINDERS and notification.data["deadline"]:
        return datetime.fromisoformat(notification.data["deadline"]) - now()
    return _PUSH_LIFE
