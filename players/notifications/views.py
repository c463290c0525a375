from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.views import reads_query
from players.notifications import schemas, selectors, services
from players.notifications.serializers import SubscribeSerializer
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class SubscriptionsView(CallerView):
    @requires("play")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_subscriptions",
        tags=["accounts"],
        responses={200: OpenApiResponse(schemas.SubscriptionPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List this token's subscriptions.

        Those of your other tokens are not shown, and neither are secrets.
        """
        page = selectors.subscriptions_of(self.token, **self.query)
        subscriptions = [schemas.Subscription.of(row) for row in page.rows]
        return Response(schemas.SubscriptionPage(subscriptions, page.next_link(request)))

    @requires("play")
    @extend_schema(
        operation_id="subscribe",
        tags=["accounts"],
        request=SubscribeSerializer,
        examples=examples({"A webhook": {"kind": "webhook", "url": "https://bot.example/bergen"}}),
        responses={201: OpenApiResponse(schemas.NewSubscription, "The new subscription.")},
        extensions=refusals("too_many_subscriptions"),
    )
    def post(self, request: Request) -> Response:
        """Be notified by webhook or Web Push.

        Tells an app that holds no connection of invitations, turns and results, until this token
        is revoked. For Web Push, send a browser's `PushSubscription.toJSON()` with `kind` added.
        """
        subscription = services.subscribe(self.token, **self.body(SubscribeSerializer))
        return Response(schemas.NewSubscription.of(subscription), 201)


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
