"""`me/subscriptions/`. Closing an account ends its subscriptions with its tokens."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from django.dispatch import receiver
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import ChoiceField, ItemsField, StrictSerializer, TextField
from bergen_core.api.views import reads_query
from bergen_core.times import Time, rfc3339_or_none
from bergen_core.types import Count, described
from players import models
from players.accounts.signals import account_exported
from players.models import NotificationType, Player, SubscriptionKind
from players.notifications import addresses, limits, push_keys, selectors, services
from players.tokens.base import CallerView
from players.tokens.scopes import requires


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


_FIELDS_BY_KIND = {"webhook": ["url"], "web_push": ["endpoint", "keys"]}


class _UrlField(TextField):
    def __init__(self, help_text: str) -> None:
        super().__init__(max_length=limits.LONGEST_URL, required=False, help_text=help_text)

    def to_internal_value(self, data: Any) -> str:
        url: str = super().to_internal_value(data)
        try:
            addresses.check_url(url)
        except ValueError as error:
            raise ValidationError(str(error), "unusable_url") from None
        return url


class _KeyField(TextField):
    def __init__(self, clean: Callable[[str], str]) -> None:
        super().__init__(max_length=100, help_text="In base64url.")
        self.clean = clean

    def to_internal_value(self, data: Any) -> str:
        try:
            return self.clean(super().to_internal_value(data))
        except ValueError:
            raise ValidationError(
                _("Send this key as `PushSubscription.toJSON()` has it."), "malformed_push_key"
            ) from None


class PushKeysSerializer(StrictSerializer):
    p256dh = _KeyField(push_keys.clean_p256dh)
    auth = _KeyField(push_keys.clean_auth)


class SubscribeSerializer(StrictSerializer):
    kind = ChoiceField(SubscriptionKind)
    url = _UrlField("For a webhook: https, and public.")
    endpoint = _UrlField("For Web Push.")
    keys = PushKeysSerializer(required=False, help_text="For Web Push.")
    expirationTime = serializers.FloatField(
        required=False, allow_null=True, help_text="Browsers send it. It is not used."
    )
    types = ItemsField(
        child=ChoiceField(NotificationType),
        min_length=1,
        max_length=10,
        required=False,
        allow_null=True,
        help_text="By default, the five about matches.",
    )
    delay_seconds = serializers.IntegerField(
        min_value=0,
        max_value=limits.LONGEST_DELAY_SECONDS,
        required=False,
        allow_null=True,
        help_text="How long `your_turn` waits. By default 0 for a webhook, and 30 for Web Push.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        errors = {}
        for kind, names in _FIELDS_BY_KIND.items():
            for name in names:
                if kind == attrs["kind"] and name not in attrs:
                    errors[name] = [
                        ErrorDetail(
                            _("The kind `{kind}` needs this.").format(kind=kind), "required"
                        )
                    ]
                elif kind != attrs["kind"] and name in attrs:
                    message = _("This is only for the kind `{kind}`.").format(kind=kind)
                    errors[name] = [ErrorDetail(message, "not_applicable")]
        if errors:
            raise ValidationError(errors)
        attrs.pop("expirationTime", None)
        if "endpoint" in attrs:
            attrs["url"] = attrs.pop("endpoint")
        return attrs


class SubscriptionsView(CallerView):
    @requires("play")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_subscriptions",
        tags=["accounts"],
        responses={200: OpenApiResponse(SubscriptionPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List this token's subscriptions.

        Those of your other tokens are not shown, and neither are secrets.
        """
        page = selectors.subscriptions_of(self.token, **self.query)
        subscriptions = [Subscription.of(row) for row in page.rows]
        return Response(SubscriptionPage(subscriptions, page.next_link(request)))

    @requires("play")
    @extend_schema(
        operation_id="subscribe",
        tags=["accounts"],
        request=SubscribeSerializer,
        examples=examples({"A webhook": {"kind": "webhook", "url": "https://bot.example/bergen"}}),
        responses={201: OpenApiResponse(NewSubscription, "The new subscription.")},
        extensions=refusals("too_many_subscriptions"),
    )
    def post(self, request: Request) -> Response:
        """Be notified by webhook or Web Push.

        Tells an app that holds no connection of invitations, turns and results, until this token
        is revoked. For Web Push, send a browser's `PushSubscription.toJSON()` with `kind` added.
        """
        subscription = services.subscribe(self.token, **self.body(SubscribeSerializer))
        return Response(NewSubscription.of(subscription), 201)


class SubscriptionView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="unsubscribe",
        tags=["accounts"],
        responses={204: OpenApiResponse(description="The subscription has ended.")},
    )
    def delete(self, request: Request, subscription_id: UUID) -> Response:
        """End one of this token's subscriptions.

        What was still waiting to be sent to it is dropped.
        """
        services.unsubscribe(self.token, subscription_id)
        return Response(status=204)


urlpatterns = [
    path("me/subscriptions/", SubscriptionsView.as_view()),
    path("me/subscriptions/<id:subscription_id>/", SubscriptionView.as_view()),
]


@receiver(account_exported)
def export_subscriptions(player: Player, **_: Any) -> dict[str, object]:
    stored = player.subscriptions.order_by("created_at")
    return {"subscriptions": [Subscription.of(subscription) for subscription in stored]}
