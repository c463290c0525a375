"""A notification as the POST that carries it: signed for a webhook, or encrypted for Web Push."""

from datetime import timedelta
from email.utils import parseaddr

from django.conf import settings
from pywebpush import WebPusher
from standardwebhooks import Webhook
from yarl import URL

from bergen_core.api.renderers import to_json
from bergen_core.times import now, rfc3339
from players.models import Notification, Subscription
from players.notifications import push_keys
from players.notifications.client import Post

# How long a push service keeps a message for a device that is switched off.
_PUSH_LIFE = timedelta(days=1)
# Half of what RFC 8292 allows, in case the push service's clock is behind ours.
_VAPID_LIFE = timedelta(hours=12)


def post_for(notification: Notification) -> Post:
    subscription = notification.subscription
    timestamp = rfc3339(notification.created_at)
    body = to_json({"type": notification.type, "timestamp": timestamp, "data": notification.data})
    if subscription.kind == "webhook":
        return _signed(subscription, f"msg_{notification.message_id.hex}", body)
    return _encrypted(subscription, body)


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


def _encrypted(subscription: Subscription, body: bytes) -> Post:
    # Only its encryption: pywebpush's own sending follows redirects, and reads the answer.
    pusher = WebPusher({"endpoint": subscription.url, "keys": subscription.keys})
    claims = {
        "aud": str(URL(subscription.url).origin()),
        "sub": _contact(),
        "exp": int((now() + _VAPID_LIFE).timestamp()),
    }
    headers = {
        **push_keys.service_key().sign(claims),
        "Content-Encoding": "aes128gcm",
        "TTL": str(int(_PUSH_LIFE.total_seconds())),
        "Urgency": "high",
    }
    return Post(subscription.url, headers, pusher.encode(body, "aes128gcm")["body"])


def _contact() -> str:
    """Whom a push service can turn to. It must be an https site or a mail address."""
    site = URL(settings.PUBLIC_URL)
    if site.scheme == "https":
        return f"https://{site.raw_host}"
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
