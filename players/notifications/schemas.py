from typing import Annotated
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339_or_none
from bergen_core.types import Count, described
from players import models


class Subscription(Struct):
    id: UUID
    kind: models.SubscriptionKind
    url: Annotated[str, described("A webhook's `url`, or a browser's `endpoint`.")]
    types: list[models.NotificationType]
    delay_seconds: Count
    failing_since: Annotated[Time | None, described("Null while deliveries arrive.")]

    @staticmethod
    def of(subscription: models.Subscription) -> "Subscription":
        return Subscription(
            id=subscription.id,
            kind=subscription.kind,
            url=subscription.url,
            types=subscription.types,
            delay_seconds=subscription.delay_seconds,
            failing_since=rfc3339_or_none(subscription.failing_since),
        )


class NewSubscription(Subscription):
    secret: Annotated[
        str | None, described("What a webhook's deliveries are signed with. It is shown only now.")
    ]

    @staticmethod
    def of(subscription: models.Subscription) -> "NewSubscription":
        listed = asdict(Subscription.of(subscription))
        return NewSubscription(**listed, secret=subscription.keys.get("secret"))


class SubscriptionPage(Page[Subscription]):
    pass
