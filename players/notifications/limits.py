"""What one player may ask of the senders. docs/notifications.md states each of these."""

from datetime import timedelta

from django.utils.translation import gettext_noop

from bergen_core.api.rates import Rate

LONGEST_URL = 2000
LONGEST_DELAY_SECONDS = 24 * 3600
MOST_FOR_A_TOKEN = 10
MOST_FOR_A_PLAYER = 30
NEW_SUBSCRIPTIONS = Rate(gettext_noop("Too many new subscriptions for one player"), 60, 3600)

# For the lookup, the connection and the answer's headers together. Standard Webhooks says 15 to 30.
ANSWER_TIME = timedelta(seconds=20)
# Deliveries in the whole service. Each is an open file, and a process often may have 1,024.
MOST_UNDER_WAY = 800
# Once half of that room is taken, so that a few players' slow receivers cannot take the rest.
MOST_UNDER_WAY_FOR_A_PLAYER = 2
# Beyond this a subscription's oldest notifications are dropped.
MOST_WAITING = 1000
# The longest wait after each failure. They add up to a little over a day.
RETRY_DELAYS = [
    *(timedelta(seconds=seconds) for seconds in (2, 5, 10, 20, 40)),
    *(timedelta(minutes=minutes) for minutes in (2, 5, 15, 30)),
    *(timedelta(hours=hours) for hours in (1, 2, 3, 4, 6, 8)),
]
# Each wait is cut by up to this share, so that what failed together does not return together.
JITTER = 0.2
LONGEST_RETRY_AFTER = timedelta(days=1)
LONGEST_FAILURE = timedelta(days=7)
