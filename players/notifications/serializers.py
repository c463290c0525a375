from collections.abc import Callable
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.serializers import ChoiceField, ItemsField, StrictSerializer, TextField
from players.models import NotificationType, SubscriptionKind
from players.notifications import addresses, limits, push_keys

_FIELDS_BY_KIND = {"webhook": ["url"], "web_push": ["endpoint", "keys"]}


class _UrlField(TextField):
    def __init__(self, help_text: str) -> None:
        super().__init__(max_length=limits.LONGEST_URL, required=False, help_text=help_text)

    def to_internal_value(self, data: Any) -> str:
        url: str = super().to_internal_value(data)
        try:
            addresses.check_url(url)
        except ValueError as error:
            raise ValidationError(str(error)) from None
        return url


class _KeyField(TextField):
    def __init__(self, clean: Callable[[str], str]) -> None:
        super().__init__(max_length=100, help_text="In base64url.")
        self.clean = clean

    def to_internal_value(self, data: Any) -> str:
        try:
            return self.clean(super().to_internal_value(data))
        except ValueError:
            raise ValidationError("Send this key as `PushSubscription.toJSON()` has it.") from None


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
        help_text="All of them by default.",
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
                    errors[name] = [f"The kind `{kind}` needs this."]
                elif kind != attrs["kind"] and name in attrs:
                    errors[name] = [f"This is only for the kind `{kind}`."]
        if errors:
            raise ValidationError(errors)
        attrs.pop("expirationTime", None)
        if "endpoint" in attrs:
            attrs["url"] = attrs.pop("endpoint")
        return attrs
